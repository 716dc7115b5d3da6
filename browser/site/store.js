// Keeps a folder of Python's files in IndexedDB. Each save is one transaction, so it is whole or absent.

const FILES = "files";
const HEADER = 28;

const resultOf = (request) => new Promise((done, failed) => Object.assign(request, { onsuccess: () => done(request.result), onerror: () => failed(request.error) }));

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
    await this.write(changed, gone);
    this.saved = now;
  }

  // Deletes a subfolder, in a transaction of its own so that the room is there for the next.
  async discard(subfolder) {
    const within = (stamps) => [...stamps.keys()].filter((path) => path.startsWith(`${subfolder}/`));
    within(this.stamps()).forEach((path) => this.files.unlink(path));
    await this.write([], within(this.saved));
  }

  async write(changed, gone) {
    if (!changed.length && !gone.length) return;
    const rows = changed.map((path) => ({ path, content: this.files.readFile(path), changed: this.files.stat(path).mtime.getTime() }));
    const transaction = this.database.transaction(FILES, "readwrite", { durability: "strict" });
    await new Promise((done, failed) => {
      Object.assign(transaction, { oncomplete: done, onabort: () => failed(transaction.error) });
      try {
        for (const path of gone) transaction.objectStore(FILES).delete(path);
        for (const row of rows) transaction.objectStore(FILES).put(row);
      } catch (error) {
        failed(error);
        transaction.abort();
      }
    });
  }

  // Some browsers blur their clocks, so the stamp also has the start of the file, where SQLite counts its changes.
  stampOf(path, { mtime, size, ino }) {
    const start = new Uint8Array(HEADER), file = this.files.open(path, "r");
    this.files.read(file, start, 0, HEADER, 0);
    this.files.close(file);
    return `${mtime.getTime()} ${size} ${ino} ${start}`;
  }

  stamps(folder = this.folder, found = new Map()) {
    for (const name of this.files.readdir(folder).filter((each) => each !== "." && each !== "..")) {
      const path = `${folder}/${name}`, status = this.files.stat(path);
      if (this.files.isDir(status.mode)) this.stamps(path, found);
      else found.set(path, this.stampOf(path, status));
    }
    return found;
  }
}
