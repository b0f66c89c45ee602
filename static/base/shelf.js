// What a page puts by for a later one. Each seat has its own shelf, since a browser can change hands.
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

export class Shelf {
  constructor(storage, name, owner = document.body.dataset.owner ?? "") {
    this.storage = storage;
    this.prefix = `wainscot ${name} ${owner} `;
  }

  /** Says whether there was room. */
  put(key, value) {
    try {
      this.storage.setItem(this.prefix + key, JSON.stringify({ value, at: Date.now() }));
      return true;
    } catch {
      return false;
    }
  }

  get(key) {
    const { value, at } = JSON.parse(this.storage.getItem(this.prefix + key)) ?? {};
    if (Date.now() - at < KEPT_MS) return value;
    this.remove(key);
  }

  take(key) {
    const value = this.get(key);
    this.remove(key);
    return value;
  }

  remove(key) {
    this.storage.removeItem(this.prefix + key);
  }

  keys() {
    const own = Object.keys(this.storage).filter((key) => key.startsWith(this.prefix));
    return own.map((key) => key.slice(this.prefix.length));
  }
}
