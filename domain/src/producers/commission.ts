import type { LedgerEntry } from '../billing/ledger/records';
import { stepOn } from '../membership/timeline';
import type { Member } from '../people/members/records';
import type { Day } from '../shared/calendar/days';
import type { Rate, Centavos } from '../shared/money';
import { WHOLE_RATE } from '../shared/rate';
import { SCHEMA_VERSION } from '../shared/storage/stored';
import type { CommissionLine, Producer } from './records';

export { formatRate, rateDigits, WHOLE_RATE } from '../shared/rate';

/** To the nearest centavo, whatever the sign, so a reversal takes back exactly what was earned. */
export function commissionOf(entry: Pick<LedgerEntry, 'amount' | 'commissionRate'>): Centavos {
  const earned = Math.round((Math.abs(entry.amount) * entry.commissionRate) / WHOLE_RATE);
  return entry.amount < 0 ? 0 - earned : earned;
}

/** The line that an entry leaves under its `producerId`. An opening entry leaves none. */
export function commissionLineOf(entry: LedgerEntry): CommissionLine | null {
  if (entry.kind === 'opening' || entry.producerId === null) return null;
  const period = entry.periods.at(-1);
  return {
    id: entry.id,
    schemaVersion: SCHEMA_VERSION,
    kind: entry.kind,
    holderName: entry.holder.name,
    plan: period ? { planId: period.planId, billing: period.billing } : null,
    paidOn: entry.paidOn,
    recordedAt: entry.recordedAt,
    amount: entry.amount,
    rate: entry.commissionRate,
    commission: commissionOf(entry),
  };
}

/** Whose client a member was on a day, since a payment may be recorded well after it was made. */
export function producerIdOn(member: Pick<Member, 'producer' | 'formerProducers'>, day: Day) {
  const former = member.formerProducers?.find(({ leftOn }) => day < leftOn);
  return (former ?? member.producer)?.id ?? null;
}

export const rateOn = ({ rates }: Pick<Producer, 'rates'>, day: Day): Rate =>
  rates.length === 0 ? 0 : stepOn(rates, day).value;
