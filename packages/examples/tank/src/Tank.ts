export class Tank {
  private readonly capacity: number;
  private level = 0;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  fill(litres: number): void {
    if (litres < 0) throw new RangeError("The amount cannot be negative.");
    this.level = Math.min(this.capacity, this.level + litres);
  }

  drain(litres: number): boolean {
    if (litres > this.level) return false;
    this.level -= litres;
    return true;
  }

  getLevel(): number {
    return this.level;
  }

  isFull(): boolean {
    return this.level === this.capacity;
  }
}
