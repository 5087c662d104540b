// The button beside a block of code copies it, by the command that plain http has too.

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  const code = document.getElementById(target.dataset.copyCode ?? "");
  if (!code) return;
  getSelection()?.selectAllChildren(code);
  if (document.execCommand("copy")) target.nextElementSibling?.replaceChildren(target.dataset.done ?? "");
});
