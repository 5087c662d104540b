// Writes and reads whole numbers as the server does, in the page's language.

const format = new Intl.NumberFormat(document.documentElement.lang);
const thousands = format.formatToParts(100000).find((part) => part.type === "group")?.value ?? "";

/** @param {number} n */
export function formatNumber(n) {
  return format.format(n).replace("-", "−");
}

/**
 * Returns the whole number from 0 to 999,999,999 that was typed, or else NaN.
 * @param {string} typed
 */
export function parseNumber(typed) {
  let digits = typed.trim();
  if (/^\+?[1-9]\d{0,2}(\D\d{3})+$/.test(digits)) digits = digits.replaceAll(/\s/.test(digits) ? /\s/g : thousands, "");
  return /^\+?\d{1,9}$/.test(digits) ? Number(digits) : NaN;
}
