// Joins the game's window to the page's canvas, keyboard and clipboard.
import { element } from "./page.js";

/** @import { Game } from "./emberdeep.js" */

// SDL measures the canvas only when the browser's window changes size. But a notice changes the
// canvas alone, and a move to another screen changes only the density.
/** @param {HTMLCanvasElement} canvas */
function followSize(canvas) {
  const measure = () => dispatchEvent(new UIEvent("resize"));
  const watchDensity = () => {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", watchDensity, {
      once: true,
    });
    measure();
  };
  new ResizeObserver(measure).observe(canvas);
  watchDensity();
}

/**
 * @param {Game} game
 * @param {URLSearchParams} query
 */
export function showWindow(game, query) {
  const canvas = element("canvas", HTMLCanvasElement);
  canvas.hidden = false;
  game.showWindow(query, matchMedia("(pointer: coarse)").matches);
  // A canvas has no elements inside it, so this is how a script can find a button to press.
  Object.assign(canvas, { buttons: () => game.buttons() });
  followSize(canvas);

  /** @param {Event} event */
  const isForGame = (event) => event.target === canvas || event.target === document.body;
  // A browser lets sound start only in answer to one of these.
  for (const type of ["keydown", "mousedown", "touchend"]) {
    addEventListener(type, () => game.startSound(), { capture: true, once: true });
  }
  addEventListener("keydown", (event) => {
    if (isForGame(event) && game.press(event)) event.preventDefault();
  });
  addEventListener("paste", (event) => {
    if (isForGame(event)) game.paste(event.clipboardData?.getData("text") ?? "");
  });
  canvas.addEventListener("pointerdown", () => canvas.focus());
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  // A phone takes the canvas's textures away when it needs the memory.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => location.reload());
}
