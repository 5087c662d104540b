// A copy button names a field or a block of code by its id. It copies that text, and says so beside itself.

/**
 * Selects the text, which also lets the player copy it by hand if all else fails.
 * @param {HTMLElement} source
 * @returns {Promise<boolean>} whether it was copied
 */
async function copy(source) {
  const isField = source instanceof HTMLInputElement || source instanceof HTMLTextAreaElement;
  if (isField) source.select();
  else getSelection()?.selectAllChildren(source);
  // Plain http has no navigator.clipboard, but it has the older command.
  if (document.execCommand("copy")) return true;
  return navigator.clipboard?.writeText(isField ? source.value : source.textContent ?? "").then(() => true, () => false) ?? false;
}

// It listens at the document, since a move may bring such a button onto the stage.
document.addEventListener("click", async ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const source = document.getElementById(target.dataset.copy ?? "");
  if (source && await copy(source)) target.parentElement?.querySelector("[role=status]")?.replaceChildren(target.dataset.done ?? "");
});
