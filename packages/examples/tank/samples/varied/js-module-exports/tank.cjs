class Tank {
  #capacity; #level = 0;
  constructor(capacity) { this.#capacity = capacity; }
  fill(litres) {
    if (litres < 0) throw "negative amount";
    this.#level = Math.min(this.#capacity, this.#level + litres);
  }
  drain(litres) {
    if (litres > this.#level) return false;
    this.#level -= litres;
    return true;
  }
  getLevel() { return this.#level; }
  isFull() { return this.#level === this.#capacity; }
}
module.exports = Tank;
