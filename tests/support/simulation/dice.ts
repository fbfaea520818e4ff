import { createHash } from 'node:crypto';

/** Every choice of a simulation, as a function of its seed. */
export class Dice {
  private throws = 0;

  constructor(private readonly seed: number) {}

  /** From 0 up to, but not including, `bound`. */
  below(bound: number): number {
    const hash = createHash('sha256')
      .update(`${this.seed}:${this.throws++}`)
      .digest();
    return hash.readUInt32BE() % bound;
  }

  oneIn = (times: number) => this.below(times) === 0;

  pick = <Item>(items: readonly [Item, ...Item[]]): Item => items[this.below(items.length)]!;

  /** Often the last, since what is recent is what gets disputed. Undefined when there is none. */
  recent<Item>(items: readonly Item[]): Item | undefined {
    return this.oneIn(2) ? items.at(-1) : items[this.below(items.length || 1)];
  }

  weighted<Item extends { weight: number }>(items: readonly Item[]): Item {
    let left = this.below(items.reduce((sum, { weight }) => sum + weight, 0));
    return items.find(({ weight }) => (left -= weight) < 0)!;
  }
}
