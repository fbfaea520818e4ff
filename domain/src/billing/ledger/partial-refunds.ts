// Part of a card payment that went back to its payer. The ledger keeps the payment whole, since
// its cover stands, so these are recorded beside it.
import { dayOf, type Day, type Instant } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney, sumOf, type Centavos } from '../../shared/money';
import { SCHEMA_VERSION } from '../../shared/storage/stored';
import type { HoldReason } from './hold-reasons';
import { priceDifferenceIdOf, type LedgerEntry, type PartialRefunds } from './records';

/** A ledger entry with the partial refunds of its money, if there were any. */
export type EntryWithRefunds = LedgerEntry & {
  partialRefunds?: PartialRefunds;
  /** What it paid above a price that had been cut, and how that went back, once it has. */
  overcharge?: {
    amount: Centavos;
    /** The part of it that smaller partial refunds gave back first. */
    onCard?: Centavos;
    returnedBy: 'bank' | 'card' | null;
  };
};

/** As much of a held payment as tells of a partial refund. */
interface Hold {
  id: string;
  reason: HoldReason;
  amount: Centavos;
  heldAt: Instant;
  status?: string;
  isReturnedToCard?: boolean;
  refundedBefore?: Centavos;
}

/** The id under which an entry's partial refunds are kept. Null for money that came by no card. */
export const partialRefundsIdOf = (entryId: string) => /^mp-\d+/.exec(entryId)?.[0] ?? null;

export const refundedIn = (refunds?: PartialRefunds | null): Centavos =>
  sumOf(refunds?.parts.map(({ amount }) => amount) ?? []);

/** What Mercado Pago still has of a payment. One credited after a partial refund was entered net. */
export const leftOnCard = ({
  amount,
  partialRefunds,
}: Pick<EntryWithRefunds, 'amount' | 'partialRefunds'>): Centavos =>
  partialRefunds ? Math.min(amount, partialRefunds.charged - refundedIn(partialRefunds)) : amount;

/** What went back of a payment at the bank, which Mercado Pago knows nothing of. */
export const overchargeTransferred = ({ overcharge }: EntryWithRefunds): Centavos =>
  overcharge?.returnedBy === 'bank' ? overcharge.amount - (overcharge.onCard ?? 0) : 0;

/** What a payment's partial refunds gave back of its right price. */
export function refundedBeyondOvercharge(entry: EntryWithRefunds): Centavos {
  const { overcharge } = entry;
  const onCard = overcharge?.returnedBy === 'card' ? overcharge.amount : (overcharge?.onCard ?? 0);
  return Math.max(0, entry.amount - leftOnCard(entry) - onCard);
}

/** What we still have of a payment. */
export const keptOf = (entry: EntryWithRefunds): Centavos =>
  Math.max(0, leftOnCard(entry) - overchargeTransferred(entry));

/** Release 1.0.0 recorded a partial refund only by holding what was left of the payment. */
export function partialRefundsInHold(
  payment: Pick<LedgerEntry, 'memberId' | 'amount'>,
  hold: Hold | null | undefined,
): PartialRefunds | undefined {
  const holdsWhatIsLeft = hold?.reason === 'partial-refund' || hold?.reason === 'dispute';
  if (!holdsWhatIsLeft || hold.amount >= payment.amount) return undefined;
  const { id, heldAt } = hold;
  return {
    id,
    schemaVersion: SCHEMA_VERSION,
    memberId: payment.memberId,
    charged: payment.amount,
    parts: [
      { amount: payment.amount - hold.amount, refundedOn: dayOf(heldAt), recordedAt: heldAt },
    ],
  };
}

function earlierIdsOf(entry: LedgerEntry | undefined, ledger: readonly LedgerEntry[]): string[] {
  if (entry?.kind !== 'payment' || !entry.replaces) return [];
  const replaced = ledger.find(({ id }) => id === entry.replaces);
  return [entry.replaces, ...earlierIdsOf(replaced, ledger)];
}

function overchargeOf(
  entry: LedgerEntry,
  ledger: readonly LedgerEntry[],
  holds: readonly Hold[],
  refunds?: PartialRefunds,
): EntryWithRefunds['overcharge'] {
  const taskOf = (entryId: string) =>
    holds.find(({ id, reason }) => reason === 'overcharged' && id === priceDifferenceIdOf(entryId));
  // A difference that was returned stays under the id that this same money had at the time.
  const returned = earlierIdsOf(entry, ledger)
    .map(taskOf)
    .find((each) => each?.status === 'refunded');
  const task = returned ?? taskOf(entry.id);
  if (task?.status !== 'open' && task?.status !== 'refunded') return undefined;
  const { amount: left, status, isReturnedToCard, refundedBefore: onCard = 0 } = task;
  const whole = { amount: left + onCard, ...(onCard > 0 && { onCard }) };
  if (status === 'open') return { ...whole, returnedBy: null };
  const parts = refunds?.parts.map(({ amount }) => amount) ?? [];
  const laterParts = parts.filter((_, index) => sumOf(parts.slice(0, index)) >= onCard);
  // An admin may mark it as returned before we hear of the partial refund that returned it.
  const isOnCard = isReturnedToCard || laterParts.includes(left);
  return { ...whole, returnedBy: isOnCard ? 'card' : 'bank' };
}

/** Puts each card payment's partial refunds, and any overcharge, on its entries. */
export const withPartialRefunds = (
  ledger: readonly LedgerEntry[],
  recorded: readonly PartialRefunds[],
  holds: readonly Hold[],
): EntryWithRefunds[] =>
  ledger.map((entry) => {
    const isOfEntry = ({ id }: { id: string }) => id === partialRefundsIdOf(entry.id);
    const payment = { memberId: entry.memberId, amount: Math.abs(entry.amount) };
    const partialRefunds =
      recorded.find(isOfEntry) ?? partialRefundsInHold(payment, holds.find(isOfEntry));
    const overcharge = overchargeOf(entry, ledger, holds, partialRefunds);
    return {
      ...entry,
      ...(partialRefunds && { partialRefunds }),
      ...(overcharge && { overcharge }),
    };
  });

/** The provider tells only the total returned so far. Null when that is nothing new. */
export function newPartialRefund(
  known: PartialRefunds | null | undefined,
  payment: { amount: Centavos; refunded: Centavos },
  refundedOn: Day,
  recordedAt: Instant,
): PartialRefunds['parts'][number] | null {
  const amount = payment.refunded - refundedIn(known);
  const isPartial = payment.refunded < payment.amount;
  return amount > 0 && isPartial ? { amount, refundedOn, recordedAt } : null;
}

/** The lines to show beside an entry, for its member and for staff. */
export function describePartialRefunds(entry: EntryWithRefunds): string[] {
  const { partialRefunds, kind } = entry;
  if (!partialRefunds) return [];
  if (kind === 'reversal') {
    const amount = Math.abs(entry.amount);
    const returned = amount - keptOf({ ...entry, amount });
    return returned > 0 ? [`Incluye ${formatMoney(returned)} ya devueltos antes`] : [];
  }
  const isNet = entry.amount < partialRefunds.charged;
  return [
    ...(isNet ? [`El pago original fue de ${formatMoney(partialRefunds.charged)}`] : []),
    ...partialRefunds.parts.map(
      ({ amount, refundedOn }) =>
        `Devolución parcial de ${formatMoney(amount)} el ${formatDay(refundedOn)}`,
    ),
  ];
}
