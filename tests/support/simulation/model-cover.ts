// The model's idea of cover, taken from docs/membership.md. It imports nothing from the product,
// and walks one day at a time where the product projects intervals.

const DAY_MS = 86_400_000;
const GRACE_DAYS = 30;
const REINSTATEMENT_MONTHS = 2;

export const daysAfter = (day: string, days: number) =>
  new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);

export function monthsAfter(day: string, months: number): string {
  const [year = 0, month = 0, date = 0] = day.split('-').map(Number);
  const monthEnd = new Date(Date.UTC(year, month + months, 0));
  return daysAfter(monthEnd.toISOString(), Math.min(0, date - monthEnd.getUTCDate()));
}

export const dayInBuenosAires = (instant: string) =>
  new Date(Date.parse(instant) - 3 * 3_600_000).toISOString().slice(0, 10);

interface Premium {
  months: number;
  paidOn: string;
  takenBackOn: string | null;
}

export interface Policy {
  anchor: string;
  endsOn: string | null;
  /** Its premiums are owed back, even one that was paid on the day of the ending. */
  isWithdrawn?: boolean;
  premiums: Premium[];
}

/** A policy's whole life, should nothing more be paid. */
export function walk({ anchor, endsOn, premiums }: Policy) {
  const monthsOn = (day: string) =>
    premiums
      .filter(({ paidOn, takenBackOn }) => paidOn <= day && !(takenBackOn && takenBackOn <= day))
      .reduce((sum, { months }) => sum + months, 0);
  const covered: string[] = [];
  let months = 0;
  let [chargeDate, graceEnd] = [anchor, anchor];
  /** Set while suspended: the last day on which to pay. */
  let deadline = null as string | null;

  for (let day = anchor; ; day = daysAfter(day, 1)) {
    const noteArrears = () => {
      if (day <= graceEnd) return;
      const limit = monthsAfter(graceEnd, REINSTATEMENT_MONTHS);
      if (!deadline || limit < deadline) deadline = limit;
    };
    const isOver = () =>
      (endsOn !== null && day >= endsOn) || (deadline !== null && day > deadline);

    noteArrears();
    if (isOver() || monthsOn(day) === 0) return { covered, overOn: day, months };
    const wokeSuspended = deadline !== null;
    if (monthsOn(day) !== months) {
      months = monthsOn(day);
      chargeDate = monthsAfter(anchor, months);
      graceEnd = daysAfter(chargeDate, GRACE_DAYS);
    }
    noteArrears();
    if (isOver()) return { covered, overOn: day, months };
    if (deadline === null) covered.push(day);
    else if (wokeSuspended && chargeDate > day) deadline = null;
  }
}

/** Sorted days as `from…through` stretches. */
export function stretchesOf(days: string[]): string[] {
  const stretches: [string, string][] = [];
  for (const day of [...new Set(days)].sort()) {
    const last = stretches.at(-1);
    if (last && daysAfter(last[1], 1) === day) last[1] = day;
    else stretches.push([day, day]);
  }
  return stretches.map((ends) => ends.join('…'));
}
