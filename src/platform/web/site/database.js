// The player's files in IndexedDB, as the changes that made them.
//
// A change replaces all of a file from some offset on. It is stored under its file and offset, and
// deletes those that it covers. So a move adds one short record, however long its journal is.

/**
 * @typedef {object} Change
 * @property {number} number Each is higher than the last.
 * @property {string} name
 * @property {number} offset
 * @property {Uint8Array | null} bytes Null removes the file.
 */

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

export function openDatabase() {
  const request = indexedDB.open("emberdeep", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore("changes", { keyPath: ["name", "offset"] });
    request.result.createObjectStore("state");
  };
  return resultOf(request);
}

/**
 * Gives the changes in the order they were made, and the number of the last that was committed.
 * @param {IDBDatabase} database
 * @returns {Promise<{ changes: Change[], last: number }>}
 */
export async function readChanges(database) {
  const transaction = database.transaction(["changes", "state"]);
  const [changes, last] = await Promise.all([
    resultOf(transaction.objectStore("changes").getAll()),
    resultOf(transaction.objectStore("state").get("last")),
  ]);
  return { changes: changes.sort((a, b) => a.number - b.number), last: last ?? 0 };
}

/**
 * Commits all of the changes, or none.
 * @param {IDBDatabase} database
 * @param {Change[]} changes
 */
export function commitChanges(database, changes) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(["changes", "state"], "readwrite");
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
    try {
      const records = transaction.objectStore("changes");
      for (const change of changes) {
        records.delete(IDBKeyRange.bound([change.name, change.offset], [change.name, Infinity]));
        if (change.bytes) records.put(change);
      }
      transaction.objectStore("state").put(changes.at(-1)?.number, "last");
      transaction.commit();
    } catch (error) {
      transaction.abort();
      throw error;
    }
  });
}
