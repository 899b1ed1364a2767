// Lets one tab at a time play, since each holds its own copy of the player's files.
//
// The Web Locks API would do, but a page that is served over plain HTTP is not given it. IndexedDB
// has a lock of its own: a database cannot be upgraded while another tab has it open. So each tab
// upgrades an empty database and then keeps it open. However a tab ends, the next one goes on.
import { resultOf } from "./database.js";

const name = "emberdeep-lock";

/**
 * Waits until this tab has the lock. It is held for as long as the result is.
 * @param {() => void} onWaiting Called if another tab has it.
 */
export async function lockTab(onWaiting) {
  // A third tab waits behind the second's upgrade, and no event says so.
  const patience = setTimeout(onWaiting, 1500);
  try {
    for (;;) {
      const current = await resultOf(indexedDB.open(name));
      current.close();
      const request = indexedDB.open(name, current.version + 1);
      let upgraded = false;
      request.onblocked = onWaiting;
      request.onupgradeneeded = () => (upgraded = true);
      const lock = await resultOf(request).catch((error) => {
        if (error.name !== "VersionError") throw error;
      });
      if (lock && upgraded) return lock;
      // Another tab asked for the same version first.
      lock?.close();
    }
  } finally {
    clearTimeout(patience);
  }
}
