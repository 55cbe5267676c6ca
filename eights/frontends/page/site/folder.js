// Keeps a folder of Python's, which is only in memory, in the browser's IndexedDB.

/**
 * @typedef {object} StoredFile
 * @property {string} path
 * @property {Uint8Array} bytes
 * @property {number} modified The game finds the last one played by this.
 * @property {number} version It is made up anew whenever the file is stored.
 */

export class StoredFolder {
  /** @type {Map<string, {version: number, inode: number}>} Each file as it was last stored. */
  #known = new Map();

  /**
   * @param {import("./pyodide.js").PyodideAPI["FS"]} disk
   * @param {string} path
   */
  constructor(disk, path) {
    this.disk = disk;
    this.folders = [path, `${path}/games`];
    for (const folder of this.folders) disk.mkdir(folder);
  }

  /**
   * Fetches what other tabs have stored, does the work, and stores what that has changed. All of
   * it is one transaction, so no other tab can come between. The work is done even if the browser
   * will not store, and its changes are tried again next time.
   * @param {() => void} work
   * @returns {Promise<boolean>} Whether everything is stored.
   */
  async change(work) {
    const opened = await openStore().catch(() => undefined);
    if (opened) this.#fetch(opened.files);
    work();
    return opened ? this.#store(opened.store).catch(() => false) : false;
  }

  /** @param {StoredFile[]} files */
  #fetch(files) {
    const gone = new Set(this.#known.keys());
    for (const { path, bytes, modified, version } of files) {
      gone.delete(path);
      if (this.#known.get(path)?.version === version) continue;
      this.disk.writeFile(path, bytes);
      this.disk.utime(path, modified, modified);
      this.#known.set(path, { version, inode: this.disk.stat(path).ino });
    }
    for (const path of gone) {
      this.#known.delete(path);
      if (this.#paths().includes(path)) this.disk.unlink(path);
    }
  }

  /** @param {IDBObjectStore} store */
  async #store(store) {
    const known = new Map();
    for (const path of this.#paths()) {
      // The game replaces a file whole, so a changed one has another inode.
      const { ino: inode, mtime } = this.disk.stat(path);
      let version = this.#known.get(path)?.version;
      if (this.#known.get(path)?.inode !== inode) {
        version = Math.random();
        store.put({ path, bytes: this.disk.readFile(path), modified: Number(mtime), version });
      }
      known.set(path, { version, inode });
    }
    for (const path of this.#known.keys()) if (!known.has(path)) store.delete(path);
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = reject;
    });
    this.#known = known;
    return true;
  }

  #paths() {
    const paths = this.folders.flatMap((folder) =>
      this.disk.readdir(folder).map((/** @type {string} */ name) => `${folder}/${name}`),
    );
    return paths.filter((path) => this.disk.isFile(this.disk.stat(path).mode));
  }
}

/** The database is opened for each change, since a phone may close it while the page sleeps. */
async function openStore() {
  const opening = indexedDB.open("eights");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "path" });
  const database = await resultOf(opening);
  const store = database.transaction("files", "readwrite").objectStore("files");
  database.close(); // It waits for the transaction.
  /** @type {StoredFile[]} */
  const files = await resultOf(store.getAll());
  return { store, files };
}

/**
 * @template Result
 * @param {IDBRequest<Result>} request
 * @returns {Promise<Result>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
