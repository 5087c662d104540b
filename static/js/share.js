// The buttons of a share box, where the browser has what they need.

/** @param {string} attribute that names the field with the link */
function buttons(attribute) {
  return /** @type {HTMLButtonElement[]} */ ([...document.querySelectorAll(`button[${attribute}]`)]).map((button) => ({
    button,
    field: /** @type {HTMLInputElement | HTMLTextAreaElement} */ (document.getElementById(button.getAttribute(attribute) ?? "")),
  }));
}

for (const { button, field } of buttons("data-copy")) {
  button.hidden = false;
  button.addEventListener("click", async () => {
    field.select();
    // Plain http has no navigator.clipboard, but it has the older command.
    const copied = document.execCommand("copy") || await navigator.clipboard?.writeText(field.value).then(() => true, () => false);
    const status = button.parentElement?.querySelector("[role=status]");
    if (copied && status) status.textContent = button.dataset.done ?? "";
  });
}

for (const { button, field } of buttons("data-share")) {
  button.hidden = !("share" in navigator);
  // It rejects when the player closes the sheet, which needs no answer.
  button.addEventListener("click", () => navigator.share({ title: document.title, url: field.value }).catch(() => {}));
}
