// Keeps the game's files in the browser, so that a reload or a closed tab loses no turn.
//
// Neither of a browser's stores can do that alone. IndexedDB is roomy, but it writes later, and a
// closing tab does not wait for it. localStorage writes at once, but holds only about 5 MB. So the
// changes that IndexedDB has not yet confirmed are also copied to localStorage:
//
//   a move --> pending --+--> localStorage, before the move is drawn
//                 ^      '--> IndexedDB, one transaction at a time
//                 '----------------' confirmed, and so no longer pending
//
// The next visit takes what is in IndexedDB, and then any pending change with a higher number.
import { commitChanges, openDatabase, readChanges } from "./database.js";
import { lockTab } from "./tab_lock.js";

/** @import { Change } from "./database.js" */

const pendingKey = "emberdeep-pending";

/** @param {Change[]} changes */
function encode(changes) {
  /** @param {Uint8Array} bytes */
  const asText = (bytes) => {
    let text = "";
    // A call can take only so many arguments.
    for (let at = 0; at < bytes.length; at += 8192) {
      text += String.fromCharCode(...bytes.subarray(at, at + 8192));
    }
    return btoa(text);
  };
  return JSON.stringify(changes.map((one) => ({ ...one, bytes: one.bytes && asText(one.bytes) })));
}

/** @returns {Change[]} */
function readPending() {
  try {
    return JSON.parse(localStorage.getItem(pendingKey) ?? "[]", (key, value) =>
      key === "bytes" && value !== null
        ? Uint8Array.from(atob(value), (letter) => letter.charCodeAt(0))
        : value,
    );
  } catch {
    return []; // IndexedDB alone is still a whole state, if perhaps a move behind.
  }
}

/** @param {unknown} error */
function causeOf(error) {
  return error instanceof Error && error.name === "QuotaExceededError"
    ? "This browser's storage is full."
    : "This browser refuses to store anything for this page.";
}

export class FileStore {
  /** Why the files are not being kept. It is empty while they are. */
  trouble = "";

  /** @type {{ database: IDBDatabase, lock: IDBDatabase } | undefined} */
  #open;
  /** @type {Change[]} */
  #history = [];
  /** @type {Change[]} */
  #pending = [];
  #lastNumber = 0;
  #flushIsDue = false;
  #committing = false;
  #causes = { commit: "", copy: "" };
  #onTrouble;

  /** @param {(cause: string) => void} onTrouble */
  constructor(onTrouble) {
    this.#onTrouble = onTrouble;
  }

  /**
   * Where storage is refused, this still gives a store: one that keeps nothing, and says so.
   * @param {(cause: string) => void} onTrouble Called whenever `trouble` changes.
   * @param {() => void} onWaiting Called if another tab is playing.
   */
  static async open(onTrouble, onWaiting) {
    const store = new FileStore(onTrouble);
    try {
      const lock = await lockTab(onWaiting);
      const database = await openDatabase();
      const { changes, last } = await readChanges(database);
      store.#pending = readPending().filter((change) => change.number > last);
      store.#history = [...changes, ...store.#pending];
      store.#lastNumber = store.#pending.at(-1)?.number ?? last;
      store.#open = { database, lock };
      store.#commit();
    } catch (error) {
      store.#note("commit", causeOf(error));
    }
    return store;
  }

  /** The changes that make the files as they were left. It can be asked once. */
  takeHistory() {
    return this.#history.splice(0);
  }

  /**
   * @param {string} name
   * @param {number} offset
   * @param {Uint8Array | null} bytes They take the place of all that follows the offset.
   */
  write(name, offset, bytes) {
    if (!this.#open) return;
    // Dropping what this covers keeps the list short, even while nothing can be committed.
    this.#pending = this.#pending.filter((old) => old.name !== name || old.offset < offset);
    this.#pending.push({ number: ++this.#lastNumber, name, offset, bytes });
    if (this.#flushIsDue) return;
    this.#flushIsDue = true;
    // This runs as soon as the game returns, so the changes of one move are kept as one.
    queueMicrotask(() => {
      this.#flushIsDue = false;
      this.#copyPending();
      this.#commit();
    });
  }

  /** @param {string} name */
  remove(name) {
    this.write(name, 0, null);
  }

  /** Lets another tab go on. This one writes nothing more, even if the browser keeps it alive. */
  close() {
    this.#copyPending();
    this.#commit();
    this.#open?.database.close();
    this.#open?.lock.close();
    this.#open = undefined;
  }

  // A failure leaves the last copy, which is of an earlier moment but is whole.
  #copyPending() {
    if (!this.#open) return;
    try {
      localStorage.setItem(pendingKey, encode(this.#pending));
      this.#note("copy", "");
    } catch (error) {
      // A large file that has just been opened may never fit. It needs only IndexedDB.
      const size = this.#pending.reduce((sum, change) => sum + (change.bytes?.length ?? 0), 0);
      if (size < 2 ** 21 && this.#pending.length > 0) this.#note("copy", causeOf(error));
    }
  }

  // After a failure the changes stay pending, and the next move tries them again.
  async #commit() {
    if (this.#committing) return;
    this.#committing = true;
    try {
      while (this.#open && this.#pending.length > 0) {
        const last = this.#lastNumber;
        await commitChanges(this.#open.database, this.#pending);
        this.#pending = this.#pending.filter((change) => change.number > last);
        this.#note("commit", "");
        this.#copyPending();
      }
    } catch (error) {
      this.#note("commit", causeOf(error));
    }
    this.#committing = false;
  }

  /**
   * @param {"commit" | "copy"} step
   * @param {string} cause
   */
  #note(step, cause) {
    this.#causes[step] = cause;
    const trouble = this.#causes.commit || this.#causes.copy;
    if (trouble !== this.trouble) this.#onTrouble((this.trouble = trouble));
  }
}
