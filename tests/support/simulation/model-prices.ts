/** The monthly price of Salud Esencial by day, as the admin set it, in centavos. */
export class ModelPrices {
  private readonly byFirstDay = new Map([['2026-01-01', 4_900_000]]);
  private readonly ever = new Set(this.byFirstDay.values());

  set(from: string, monthly: number): void {
    this.byFirstDay.set(from, monthly);
    this.ever.add(monthly);
  }

  withdraw(from: string): void {
    this.byFirstDay.delete(from);
  }

  after = (day: string) => [...this.byFirstDay.keys()].filter((from) => from > day);

  /** The most that anyone may be asked for a premium of that day. */
  on(day: string, months: number): number {
    const from = [...this.byFirstDay.keys()].sort().findLast((each) => each <= day)!;
    return premium(this.byFirstDay.get(from)!, months);
  }

  /** Every price that a premium has had. A member keeps an old one until their notice runs out. */
  known = (months: number) => [...this.ever].map((monthly) => premium(monthly, months));
}

const premium = (monthly: number, months: number) =>
  months === 12 ? Math.round(monthly * 12 * 0.9) : monthly;
