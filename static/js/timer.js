// Counts a round's timer down between the server's updates.

/** When each timer on the page runs out. @type {WeakMap<Element, number>} */
const ends = new WeakMap();

setInterval(() => {
  for (const timer of document.querySelectorAll("[data-seconds]")) {
    const end = ends.get(timer) ?? Date.now() + 1000 * Number(timer.getAttribute("data-seconds"));
    ends.set(timer, end);
    const seconds = Math.max(Math.round((end - Date.now()) / 1000), 0);
    timer.textContent = minutes(seconds);
  }
}, 500);

/**
 * Writes a number of seconds as a clock does, such as 1:05.
 * @param {number} seconds
 */
export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, "0")}`;
}
