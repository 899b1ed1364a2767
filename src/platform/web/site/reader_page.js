// Reader mode as a text field and a live log, which a screen reader speaks as it grows.
import { element } from "./page.js";

/** @import { Game } from "./emberdeep.js" */

// A screen reader slows down on a page that grows without end.
const mostLines = 1000;

/** @param {string} text */
function addLine(text) {
  const log = element("log", HTMLElement);
  const line = log.appendChild(document.createElement("p"));
  line.textContent = text;
  if (log.childElementCount > mostLines) log.firstElementChild?.remove();
  requestAnimationFrame(() => (log.scrollTop = log.scrollHeight));
  return line;
}

/** @param {string} line */
export function say(line) {
  addLine(line);
}

/**
 * @param {Game} game
 * @param {URLSearchParams} query
 */
export function showReader(game, query) {
  element("reader", HTMLElement).hidden = false;
  game.showReader(query);
  const input = element("command", HTMLInputElement);
  element("prompt", HTMLFormElement).onsubmit = (event) => {
    event.preventDefault();
    const echo = addLine(`> ${input.value}`);
    echo.className = "typed";
    echo.ariaHidden = "true"; // The player has just heard it as it was typed.
    game.hear(input.value);
    input.value = "";
    input.focus();
  };
}
