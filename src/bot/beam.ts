/** Keeps the best few of many. Of those with one hash, only the best counts. */
export class Beam<T extends { readonly value: number; readonly hash: number }> {
  private readonly width: number;
  private items: T[] = [];
  private least = -Infinity;

  constructor(width: number) {
    this.width = width;
  }

  wants(value: number): boolean {
    return value > this.least;
  }

  add(item: T): void {
    if (this.items.push(item) > this.width * 3) this.best();
  }

  /** Best first. */
  best(): T[] {
    const seen = new Set<number>();
    this.items = this.items
      .sort((a, b) => b.value - a.value)
      .filter(({ hash }) => seen.size < this.width && !seen.has(hash) && seen.add(hash));
    if (this.items.length === this.width) this.least = this.items[this.width - 1].value;
    return this.items;
  }
}
