export class Tank {
  #room: number;

  constructor(private size: number) {
    this.#room = size;
  }

  fill(amount: number) {
    if (amount < 0) throw new Error("negative");
    this.#room = amount > this.#room ? 0 : this.#room - amount;
  }

  drain(amount: number) {
    const enough = this.getLevel() >= amount;
    if (enough) this.#room += amount;
    return enough;
  }

  getLevel() {
    return this.size - this.#room;
  }

  isFull() {
    return this.#room === 0;
  }
}
