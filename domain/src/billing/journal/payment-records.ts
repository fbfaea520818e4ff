// All that is stored about one payment, and what it says of the money.
import { sumOf, type Centavos } from '../../shared/money';
import { chargebackQuestion, verdictMark } from '../cards/chargeback-verdict';
import type { CardPayment } from '../cards/records';
import {
  isChargeback,
  isForeign,
  isPriceDifference,
  type HeldPayment,
} from '../held-payments/records';
import { partialRefundsIdOf, refundedIn, type EntryWithRefunds } from '../ledger/partial-refunds';
import { reversalIdOf, type LedgerEntry, type PartialRefunds } from '../ledger/records';
import type { JournalSource } from './stake';

export interface PaymentRecords {
  /** The first id under which the money was entered or held. */
  id: string;
  /** Oldest first. A corrected day or a chargeback that is won enters the same money again. */
  entries: EntryWithRefunds[];
  holds: HeldPayment[];
  partialRefunds: PartialRefunds | null;
  card: CardPayment | null;
  /** Its hold's approval or statement row was taken back, or its money now counts under another id. */
  isHoldUndone: boolean;
  /** The member's name, as the journal may store it. */
  name: string | null;
  booked: JournalSource | null;
}

/** The payment that a reversal, a chargeback or a price difference is about. */
export const paymentIdIn = (id: string) =>
  partialRefundsIdOf(id) ?? id.replace(/(-reversal)?(-price-difference)?$/, '');

export function sourceIdOf(id: string, ledger: readonly LedgerEntry[]): string {
  const paymentId = paymentIdIn(id);
  const entry = ledger.find((each) => each.id === paymentId);
  const earlier = entry?.kind === 'payment' ? entry.replaces : null;
  return earlier && earlier !== paymentId ? sourceIdOf(earlier, ledger) : paymentId;
}

export const isCard = ({ id }: Pick<PaymentRecords, 'id'>) => partialRefundsIdOf(id) !== null;

/** The entry under which the money counts now, if any. */
export const standingEntryOf = ({ entries }: PaymentRecords) =>
  entries.find(
    ({ id, kind }) => kind === 'payment' && !entries.some((each) => each.id === reversalIdOf(id)),
  );

const isNoPesosOfOurs = (hold: HeldPayment) => isForeign(hold) || hold.reason === 'own-payment';

/** It holds pesos that we have, and is no mere question about money that counts or has left. */
export const holdsMoney = (hold: HeldPayment) =>
  !hold.isCredited && !isPriceDifference(hold) && !isChargeback(hold) && !isNoPesosOfOurs(hold);

export const stillHeld = ({ holds }: PaymentRecords): Centavos =>
  sumOf(holds.filter((each) => holdsMoney(each) && each.status === 'open').map((h) => h.amount));

export const holdsTransferredBack = ({ holds }: PaymentRecords) =>
  holds.filter(
    (hold) =>
      holdsMoney(hold) && (hold.provider ? hold.isReturnedByBank : hold.status === 'refunded'),
  );

/** What the payer paid. 0 for foreign money, and for a payment that our own account made. */
export function chargedOf({ entries, holds, partialRefunds }: PaymentRecords): Centavos {
  if (holds.some(isNoPesosOfOurs)) return 0;
  const hold = holds.find((each) => !isPriceDifference(each));
  return partialRefunds?.charged ?? entries[0]?.amount ?? hold?.amount ?? 0;
}

/** Release 1.0.0 stored a won chargeback only as the question that it put to an admin. */
const WON = [verdictMark('won'), chargebackQuestion('reimbursed')];

export const isGoneAtProvider = ({ card }: PaymentRecords) =>
  card?.status === 'refunded' ||
  (card?.status === 'charged_back' && !card.isWon && !WON.includes(card.raised ?? ''));

/** What Mercado Pago last said that it has of a payment. */
export const leftAtProvider = (records: PaymentRecords): Centavos =>
  isGoneAtProvider(records)
    ? 0
    : Math.max(0, chargedOf(records) - refundedIn(records.partialRefunds));
