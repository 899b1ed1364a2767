// The buttons that download saves and recordings, and open them.
import { element, focusGame, messageOf, report } from "./page.js";

/** @import { Game, ListedRun, NamedBytes } from "./emberdeep.js" */

// No save or recording is larger, and reading such a file could use up the tab's memory.
const mostMebibytes = 256;

/** @param {() => NamedBytes} exportFile */
function download(exportFile) {
  try {
    const { name, bytes } = exportFile();
    const link = document.createElement("a");
    link.download = name;
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  } catch (error) {
    report(`Not downloaded: ${messageOf(error)}`);
  }
}

/** @param {Game} game */
function downloadLatest(game) {
  const [run] = game.runs();
  if (!run) report("There is no run to download yet.");
  else download(() => (run.save ? game.exportSave(run.save) : game.exportRecording(run.id)));
  focusGame();
}

/**
 * @param {Game} game
 * @param {ListedRun} run
 */
function rowFor(game, run) {
  const row = document.createElement("li");
  row.appendChild(document.createElement("span")).textContent = run.label;
  /**
   * @param {string} kind
   * @param {() => NamedBytes} exportFile
   */
  const offer = (kind, exportFile) => {
    const button = row.appendChild(document.createElement("button"));
    button.textContent = kind;
    button.ariaLabel = `${kind} of ${run.label}`;
    button.onclick = () => download(exportFile);
  };
  if (run.save) offer("Save", () => game.exportSave(run.save));
  if (run.id) offer("Recording", () => game.exportRecording(run.id));
  return row;
}

/**
 * @param {Game} game
 * @param {File[]} files
 */
async function open(game, files) {
  if (files.length === 0) return;
  report("");
  try {
    const read = files.map(async (file) => {
      if (file.size > mostMebibytes * 2 ** 20) {
        throw new Error(`${file.name}: it is over the limit of ${mostMebibytes} MiB`);
      }
      return { name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) };
    });
    game.open(await Promise.all(read));
  } catch (error) {
    report(`Not opened: ${messageOf(error)}`);
  }
  focusGame();
}

/** @param {Game} game */
export function offerFiles(game) {
  const picker = element("files", HTMLInputElement);
  const dialog = element("runs", HTMLDialogElement);
  const actions = {
    download: () => downloadLatest(game),
    rescue: () => downloadLatest(game),
    open: () => picker.click(),
    "show-runs": () => {
      const rows = game.runs().map((run) => rowFor(game, run));
      element("run-list", HTMLElement).replaceChildren(...rows);
      dialog.showModal();
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    const button = element(id, HTMLButtonElement);
    button.onclick = action;
    button.disabled = false;
  }
  dialog.onclose = focusGame;
  picker.oncancel = focusGame;
  picker.onchange = () => {
    open(game, [...(picker.files ?? [])]);
    picker.value = ""; // Otherwise the same file could not be chosen twice.
  };

  // These go no further, since SDL would take a drop on the canvas for itself.
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener(
    "drop",
    (event) => {
      event.preventDefault();
      event.stopPropagation();
      open(game, [...(event.dataTransfer?.files ?? [])]);
    },
    { capture: true },
  );
}
