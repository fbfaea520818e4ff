// A slow second opinion for the tests: it walks the calendar one day at a time, and shares no code
// with the replay, date arithmetic included.
import type { LedgerMovement, Term, TermState } from '../membership/types';

const CALENDAR = Array.from({ length: 366 * 40 }, (_, index) =>
  new Date(Date.UTC(2026, 0, 1 + index)).toISOString().slice(0, 10),
);
const POSITIONS = new Map(CALENDAR.map((day, index) => [day, index]));

function positionOf(day: string): number {
  const position = POSITIONS.get(day);
  if (position === undefined) throw new Error(`${day} is not on the calendar`);
  return position;
}

function monthsAfter(position: number, months: number): number {
  const [year = 0, month = 0, date = 0] = (CALENDAR[position] ?? '').split('-').map(Number);
  const count = year * 12 + month - 1 + months;
  const pad = (value: number) => String(value).padStart(2, '0');
  const dated = (at: number) => `${Math.floor(count / 12)}-${pad((count % 12) + 1)}-${pad(at)}`;
  return positionOf(
    [0, 1, 2, 3].map((back) => dated(date - back)).find((day) => POSITIONS.has(day)) ?? '',
  );
}

/** The state on each of a term's first `length` days. */
export function walkTerm(
  term: Term,
  ledger: readonly LedgerMovement[],
  length: number,
): TermState[] {
  const start = positionOf(term.startsOn);
  const held = new Map<string, number>();
  let charge = positionOf(term.anchor);
  /** While suspended, the last day on which to pay. */
  let deadline: number | null = null;
  let over: 'lapsed' | 'ended' | null = null;

  function judge(day: number): TermState {
    if (deadline === null && day <= charge + 30) return day <= charge ? 'active' : 'grace';
    deadline = Math.min(deadline ?? Infinity, monthsAfter(charge + 30, 2));
    return day <= deadline ? 'suspended' : 'lapsed';
  }

  function live(day: number): TermState {
    const atDawn = judge(day);
    if (atDawn === 'lapsed') return atDawn;
    if (term.ending && day >= positionOf(term.ending.endsOn)) return 'ended';
    const entries = ledger.filter(({ paidOn }) => Math.max(positionOf(paidOn), start) === day);
    for (const { kind, id, periods } of entries) {
      if (kind !== 'reversal')
        held.set(
          id,
          periods.reduce((sum, each) => sum + each.months, 0),
        );
    }
    for (const entry of entries) if (entry.kind === 'reversal') held.delete(entry.reverses);
    if (held.size === 0) return 'ended';
    const monthsHeld = [...held.values()].reduce((sum, each) => sum + each);
    charge = monthsAfter(positionOf(term.anchor), monthsHeld);
    if (atDawn !== 'suspended' || charge <= day) return judge(day);
    deadline = null;
    return 'suspended';
  }

  return Array.from({ length }, (_, offset) => {
    const state = over ?? live(start + offset);
    if (state === 'lapsed' || state === 'ended') over = state;
    return state;
  });
}
