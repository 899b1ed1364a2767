// Starts the game: loads it, waits for any other tab, reads what is stored, and shows a front end.
import createModule from "./emberdeep.js";
import { FileStore } from "./file_store.js";
import { cover, element, focusGame, messageOf, report, showTrouble, uncover } from "./page.js";
import { say, showReader } from "./reader_page.js";
import { offerFiles } from "./run_files.js";
import { showWindow } from "./window_page.js";

async function loadModule() {
  const progress = element("progress", HTMLProgressElement);
  const response = await fetch("emberdeep.wasm");
  if (!response.ok) throw new Error(`the server answered ${response.status} for emberdeep.wasm`);
  const counted = new TransformStream({
    transform(piece, stream) {
      progress.value += piece.length;
      stream.enqueue(piece);
    },
  });
  const wasmBinary = await new Response(response.body?.pipeThrough(counted)).arrayBuffer();
  return createModule({
    wasmBinary,
    canvas: element("canvas", HTMLCanvasElement),
    // With no WebGL, SDL 3.2 draws in software and calls this, which Emscripten 4 lacks.
    createContext: (canvas) => canvas.getContext("2d"),
  });
}

// A browser allows a service worker only over HTTPS or from the machine itself.
async function keepForOffline() {
  const workers = navigator.serviceWorker;
  if (workers.controller) {
    workers.oncontrollerchange = () => report("There is a new version. Reload to play it.");
  }
  await workers.register("service_worker.js");
}

async function start() {
  const query = new URLSearchParams(location.search);
  const reading = query.has("reader");
  if (reading) {
    const link = element("other-mode", HTMLAnchorElement);
    link.search = "";
    link.textContent = link.ariaLabel = "Pictures";
  }
  const module = await loadModule();
  const store = await FileStore.open(showTrouble, () =>
    cover("Your run is in use in another tab. Close that tab, and the game will go on here."),
  );

  let timer = 0;
  let closed = false;
  const game = new module.Game(store, {
    wakeIn(milliseconds) {
      clearTimeout(timer);
      if (!closed) timer = setTimeout(() => game.wake(), milliseconds);
    },
    report,
    say,
  });
  (reading ? showReader : showWindow)(game, query);
  offerFiles(game);
  uncover();
  focusGame();
  // From now on a reload goes on with whichever run is open, and not with the one that was linked.
  if (query.has("class") || query.has("kit") || query.has("seed")) {
    history.replaceState(null, "", location.pathname + (reading ? "?reader" : ""));
  }

  addEventListener("pagehide", () => {
    closed = true;
    clearTimeout(timer);
    game.close();
    store.close();
  });
  // A page that the Back button brings out of the browser's cache has closed its game.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  addEventListener("error", ({ error }) => {
    if (error)
      cover(`The game has stopped (${messageOf(error)}). Reload to go on from your last move.`);
  });
  // This asks the browser not to clear the runs when it is short of room. Some ask the player.
  for (const type of ["keydown", "pointerup"]) {
    addEventListener(type, () => navigator.storage?.persist().catch(() => {}), { once: true });
  }
  // Without a service worker the game still plays, but only online.
  keepForOffline().catch(() => {});
}

element("dismiss", HTMLButtonElement).onclick = () => {
  report("");
  focusGame();
};
start().catch((error) => cover(`Emberdeep cannot start: ${messageOf(error)}.`));
