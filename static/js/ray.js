// Creature Capture: says what the ray would drain while its amount is typed.
import { formatNumber, parseNumber } from "./number.js";

document.addEventListener("input", ({ target }) => {
  if (!(target instanceof HTMLInputElement)) return;
  const ray = /** @type {HTMLElement | null} */ (target.closest("[data-ray]"));
  const detail = ray?.querySelector("#move-freeze small");
  if (!ray?.dataset.ray || !detail) return;

  const energy = parseNumber(target.value);
  const drain = Math.floor(energy / Number(ray.dataset.divisor));
  detail.textContent = energy > 0 ? ray.dataset.ray.replace("{n}", formatNumber(energy)).replace("{drain}", formatNumber(drain)) : "";
});
