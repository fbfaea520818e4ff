import { debitIn, takingsOf } from '../billing/journal/accounts';
import { balancesOf } from '../billing/journal/entry';
import { ENTRY_KIND_NAMES, type JournalEntry } from '../billing/journal/records';
import { stepOn } from '../membership/timeline';
import type { Member } from '../people/members/records';
import { firstDayOf, monthOf, type Day } from '../shared/calendar/days';
import { formatMonth } from '../shared/calendar/format';
import type { Rate } from '../shared/money';
import { SCHEMA_VERSION } from '../shared/storage/stored';
import type { CommissionLine, Producer } from './records';

/** The line that a journal entry leaves for its producer, if it moves their takings. */
export function commissionLineOf(entry: JournalEntry): CommissionLine | null {
  const balances = balancesOf(entry);
  const amount = takingsOf(balances);
  if (entry.producerId === null || amount === 0) return null;
  const { planId, billing, isLate, isMigrated } = entry;
  return {
    id: entry.id,
    schemaVersion: SCHEMA_VERSION,
    kind: amount < 0 ? 'reversal' : 'payment',
    entryKind: entry.kind,
    holderName: entry.name ?? '',
    plan: planId && billing ? { planId, billing } : null,
    paidOn: isLate ? firstDayOf(entry.month) : entry.day,
    ...(isLate && { lateFrom: entry.day }),
    recordedAt: entry.recordedAt,
    amount,
    rate: entry.commissionRate,
    commission: debitIn(balances, 'commissions'),
    ...(isMigrated && { isMigrated }),
  };
}

export const dayOfLine = ({ lateFrom, paidOn }: CommissionLine): Day => lateFrom ?? paidOn;

/** What happened, and for a late line the month that it belongs to. */
export function describeLine({
  kind,
  entryKind,
  lateFrom,
}: Pick<CommissionLine, 'kind' | 'entryKind' | 'lateFrom'>): string {
  const plain = kind === 'payment' ? 'Cobro' : 'Reversión';
  const what = entryKind && entryKind !== 'premium' ? ENTRY_KIND_NAMES[entryKind] : plain;
  return lateFrom ? `${what}, de ${formatMonth(monthOf(lateFrom))}` : what;
}

/** Whose client a member was on a day, since a payment may be recorded well after it was made. */
export function producerIdOn(member: Pick<Member, 'producer' | 'formerProducers'>, day: Day) {
  const former = member.formerProducers?.find(({ leftOn }) => day < leftOn);
  return (former ?? member.producer)?.id ?? null;
}

export const rateOn = ({ rates }: Pick<Producer, 'rates'>, day: Day): Rate =>
  rates.length === 0 ? 0 : stepOn(rates, day).value;
