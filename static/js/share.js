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

// A link inside a form is for its fields as they stood.
document.addEventListener("input", ({ target }) => target instanceof Element && target.closest("form")?.querySelector(".share")?.remove());

// "Challenge a friend" opens the share sheet at once, where there is one, and the
// challenge's page after it. If anything fails, the form is sent as usual.
document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!("share" in navigator) || !(form instanceof HTMLFormElement) || !event.submitter?.matches(".challenge")) return;
  event.preventDefault();
  try {
    const response = await fetch(form.action, { method: "POST", body: new FormData(form) });
    const page = new DOMParser().parseFromString(await response.text(), "text/html");
    const link = page.querySelector("#link")?.getAttribute("value");
    if (!link) return form.submit();
    // A link that only this computer can open comes with a warning, which is worth more than the sheet.
    if (!page.querySelector(".share .warning")) await navigator.share({ title: page.title, url: link }).catch(() => {});
    location.assign(response.url);
  } catch {
    form.submit();
  }
});
