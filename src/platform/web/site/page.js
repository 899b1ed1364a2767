// The parts of index.html that every script writes to. All text goes in as text, never as markup.

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`the page has no ${id}`);
  return found;
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * @param {string} id
 * @param {string} text Empty to hide the notice.
 */
function showNotice(id, text) {
  element(id, HTMLElement).hidden = text === "";
  element(`${id}-text`, HTMLElement).textContent = text;
}

/** @param {string} news */
export function report(news) {
  showNotice("news", news);
}

/** @param {string} cause Empty once saving works again. */
export function showTrouble(cause) {
  showNotice("trouble", cause && `Not saved! ${cause} Download your run before you leave.`);
}

/**
 * Covers the game with a message.
 * @param {string} text
 */
export function cover(text) {
  element("cover", HTMLElement).hidden = false;
  element("progress", HTMLElement).hidden = true;
  element("cover-text", HTMLElement).textContent = text;
}

export function uncover() {
  element("cover", HTMLElement).hidden = true;
}

/** Puts the keyboard back in the game, after a button has taken it. */
export function focusGame() {
  element(element("reader", HTMLElement).hidden ? "canvas" : "command", HTMLElement).focus();
}
