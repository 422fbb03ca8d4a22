// What the tutor stores, in IndexedDB. Tabs tell each other what they have written.

const SHELF = "files";

export class Saves {
  /** @type {IDBDatabase | null} */
  #database = null;
  /** Changes that the browser has yet to accept. @type {Record<string, string | null>} */
  #waiting = {};
  #hasWarned = false;

  /**
   * @param {string} site Sites on one host keep apart.
   * @param {(text: string) => void} warn
   */
  constructor(site, warn) {
    this.name = `looptutor ${new URL(site).pathname}`;
    this.warn = warn;
    this.otherTabs = new BroadcastChannel(this.name);
  }

  /** Every name and its text, oldest first. @returns {Promise<[string, string][]>} */
  async load() {
    try {
      const opening = indexedDB.open(this.name);
      opening.onupgradeneeded = () => opening.result.createObjectStore(SHELF, { keyPath: "name" });
      this.#database = await settled(opening);
      const files = await settled(this.#database.transaction(SHELF).objectStore(SHELF).getAll());
      return files.sort((a, b) => a.at - b.at).map((file) => [file.name, file.text]);
    } catch {
      this.#refused();
      return [];
    }
  }

  /** All of the changes are made or none, so a save never goes before its successor is there. @param {string} json */
  write(json) {
    if (json === "{}") return;
    const changes = Object.assign(this.#waiting, JSON.parse(json));
    const tried = Object.entries(changes);
    this.otherTabs.postMessage(json);
    try {
      if (!this.#database) throw new Error("no database");
      const transaction = this.#database.transaction(SHELF, "readwrite");
      const shelf = transaction.objectStore(SHELF);
      for (const [name, text] of tried) {
        if (text === null) shelf.delete(name);
        else shelf.put({ name, text, at: Date.now() });
      }
      transaction.onabort = () => this.#refused();
      transaction.oncomplete = () => tried.forEach(([name, text]) => changes[name] === text && delete changes[name]);
      transaction.commit();
    } catch {
      this.#refused();
    }
  }

  #refused() {
    if (this.#hasWarned) return;
    this.#hasWarned = true;
    this.warn(
      "This browser's storage is full or turned off, so your moves are not being saved. " +
        "You can play on, and “Back up” on the home screen keeps them in a file.",
    );
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
