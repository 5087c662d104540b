// Shortcuts: a key presses the button or link that lists it in data-key. Those
// that type a character can be switched off.

document.addEventListener("keydown", (event) => {
  const target = event.target instanceof Element ? event.target : document.body;
  const typing = target.matches("input:not([type=radio], [type=checkbox]), select, textarea");
  if (event.repeat && event.key === "Enter" && target.closest("#stage")) {
    event.preventDefault(); // a key held down is one move, not many
  }
  if (typing || event.repeat || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!event.key || event.key.length === 1 && document.documentElement.hasAttribute("data-no-keys")) return;
  if (target.matches("[tabindex='0']") && target.scrollWidth > target.clientWidth) return; // the arrows scroll it

  const button = document.querySelector(`[data-key~="${CSS.escape(event.key.toLowerCase())}"]`);
  if (!(button instanceof HTMLElement)) return;
  event.preventDefault();
  const field = document.getElementById(button.dataset.asks ?? "");
  if (field instanceof HTMLInputElement) {
    field.focus();
    field.select();
  } else {
    button.focus({ preventScroll: true });
    button.click();
  }
});

// Enter in a field hands the focus to its move's button, where shortcuts work again.
document.addEventListener("submit", (event) => {
  if (event.submitter?.dataset.asks) event.submitter.focus({ preventScroll: true });
}, true);
