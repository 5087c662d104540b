// Counts a round's timer down between the server's updates, and the time to the next daily.

/** When each timer on the page runs out. @type {WeakMap<Element, number>} */
const ends = new WeakMap();

/**
 * @param {Element} timer
 * @param {string} attribute that holds the seconds it had left when the server wrote it
 */
function secondsLeft(timer, attribute) {
  const end = ends.get(timer) ?? Date.now() + 1000 * Number(timer.getAttribute(attribute));
  ends.set(timer, end);
  return Math.max(Math.round((end - Date.now()) / 1000), 0);
}

setInterval(() => {
  for (const timer of document.querySelectorAll("[data-seconds]")) {
    timer.textContent = minutes(secondsLeft(timer, "data-seconds"));
  }
  for (const timer of document.querySelectorAll("[data-countdown]")) {
    const left = Math.ceil(secondsLeft(timer, "data-countdown") / 60);
    const pattern = timer.getAttribute(left > 0 ? "data-pattern" : "data-over") ?? "";
    const text = pattern.replace("{h}", `${Math.floor(left / 60)}`).replace("{m}", `${left % 60}`);
    if (timer.textContent !== text) timer.textContent = text;
  }
}, 500);

/**
 * Writes a number of seconds as a clock does, such as 1:05.
 * @param {number} seconds
 */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
