// A question before something that cannot be undone comes into view as it
// unfolds. "Cancel" and Escape fold it again.

/** @param {EventTarget | null} inside */
function cancel(inside) {
  const question = inside instanceof Element ? inside.closest("details.confirm[open]") : null;
  question?.removeAttribute("open");
  question?.querySelector("summary")?.focus();
}

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.matches("[data-cancel]")) cancel(target);
});
document.addEventListener("keydown", ({ key, target }) => {
  if (key === "Escape") cancel(target);
});
document.addEventListener("toggle", ({ target }) => {
  if (target instanceof Element && target.matches("details.confirm[open]")) target.scrollIntoView({ block: "nearest" });
}, true);
