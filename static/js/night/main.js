// Comforts for The Long Night, which can be played without them.
import { showSwitch } from "../tone.js";
import { play, skip } from "./film.js";
import { resume } from "./taps.js";

/** @type {Element | null} */
let shown = null;

/** Notices a new table before it is painted, whoever has put it there. */
function notice() {
  const table = document.querySelector(".table.night");
  if (table === shown || !(table instanceof HTMLElement)) return;
  shown = table;
  showSwitch();
  resume();
  play(table);
}

new MutationObserver(notice).observe(document.getElementById("stage") ?? document.body, { childList: true });
notice();

addEventListener("click", skip, true);
addEventListener("keydown", (event) => {
  // While a fight's last blow is played, a key that was meant for a die must not take a prize.
  if (shown?.matches(".playing:is(.over, :has(.loot))")) event.stopPropagation();
  skip();
}, true);

// A path can be tapped in the scene too.
document.addEventListener("click", ({ target }) => {
  const way = target instanceof Element ? target.closest("[data-presses]") : null;
  if (way instanceof HTMLElement) document.getElementById(way.dataset.presses ?? "")?.click();
});

// Several lists of pieces have the same shortcuts, so only the open one gets them.
document.addEventListener("beforetoggle", (event) => {
  if (!(event.target instanceof Element)) return;
  for (const button of event.target.querySelectorAll("[data-pick-key]")) {
    button.setAttribute("data-key", event.newState === "open" ? `${button.getAttribute("data-pick-key")}` : "");
  }
}, true);
