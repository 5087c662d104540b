// A button with data-autoplay names another, hidden one, and keeps pressing it
// for as long as it is on the stage. Any other button, or the same again, stops that.

const BEAT_MS = 800;

/** The id of the button that is playing, or "". */
let playing = "";
let timer = 0;

/** @param {string} id */
function play(id) {
  clearTimeout(timer);
  document.getElementById(playing)?.setAttribute("aria-pressed", "false");
  playing = id;
  if (id) beat();
}

function beat() {
  const step = document.getElementById(document.getElementById(playing)?.dataset.autoplay ?? "");
  if (!step || document.getElementById("offline")?.hidden === false) return play("");
  step.click();
  timer = setTimeout(beat, BEAT_MS);
}

document.getElementById("stage")?.addEventListener("click", (event) => {
  const button = event.target instanceof Element ? event.target.closest("button") : null;
  if (!button || button.hidden) return;
  if (button.dataset.autoplay) event.preventDefault();
  play(button.dataset.autoplay && button.id !== playing ? button.id : "");
});

document.addEventListener("htmx:finally:request", () => {
  const button = document.getElementById(playing);
  if (button) button.setAttribute("aria-pressed", "true");
  else play("");
});
