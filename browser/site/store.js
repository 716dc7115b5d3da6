// Keeps a folder of Python's files in IndexedDB. Each save is one transaction, so it is whole or absent.

const FILES = "files";

const resultOf = (request) => new Promise((done, failed) => Object.assign(request, { onsuccess: () => done(request.result), onerror: () => failed(request.error) }));
const stampOf = ({ mtime, size, ino }) => `${mtime.getTime()} ${size} ${ino}`;

export class Store {
  static async open(name, files, folder) {
    const opening = indexedDB.open(`opsroom ${name}`);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "path" });
    const store = Object.assign(new Store(), { database: await resultOf(opening), files, folder });
    files.mkdirTree(folder);
    await store.load();
    return store;
  }

  // Makes the folder what was last stored.
  async load() {
    const stored = await resultOf(this.database.transaction(FILES).objectStore(FILES).getAll());
    for (const path of this.stamps().keys()) this.files.unlink(path);
    for (const { path, content, changed } of stored) {
      this.files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.files.writeFile(path, content);
      this.files.utime(path, changed, changed);
    }
    this.saved = this.stamps();
  }

  async save() {
    const now = this.stamps();
    const changed = [...now.keys()].filter((path) => now.get(path) !== this.saved.get(path));
    const gone = [...this.saved.keys()].filter((path) => !now.has(path));
    if (!changed.length && !gone.length) return;
    const transaction = this.database.transaction(FILES, "readwrite", { durability: "strict" });
    const ended = new Promise((done, failed) => Object.assign(transaction, { oncomplete: done, onabort: () => failed(transaction.error) }));
    try {
      for (const path of gone) transaction.objectStore(FILES).delete(path);
      for (const path of changed) transaction.objectStore(FILES).put({ path, content: this.files.readFile(path), changed: this.files.stat(path).mtime.getTime() });
    } catch {
      transaction.abort();
    }
    await ended;
    this.saved = now;
  }

  stamps(folder = this.folder, found = new Map()) {
    for (const name of this.files.readdir(folder).filter((each) => each !== "." && each !== "..")) {
      const path = `${folder}/${name}`, status = this.files.stat(path);
      if (this.files.isDir(status.mode)) this.stamps(path, found);
      else found.set(path, stampOf(status));
    }
    return found;
  }
}
