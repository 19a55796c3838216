// The images of the lecture that is being written. They are kept in IndexedDB, since localStorage holds only a few.

const STORE = "images";

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {IDBTransactionMode} mode */
async function openStore(mode) {
  const opening = indexedDB.open("tessellab.lecture");
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE, { keyPath: "name" });
  return (await resultOf(opening)).transaction(STORE, mode).objectStore(STORE);
}

/** @returns {Promise<File[]>} */
export async function keptImages() {
  return resultOf((await openStore("readonly")).getAll());
}

/**
 * Keeps an image, in place of any of the same name. A full store shows only when the transaction ends.
 * @param {File} file
 * @returns {Promise<unknown>}
 */
export async function keepImage(file) {
  const store = await openStore("readwrite");
  store.put(file);
  return new Promise((resolve, reject) => {
    store.transaction.oncomplete = resolve;
    store.transaction.onabort = () => reject(store.transaction.error);
  });
}
