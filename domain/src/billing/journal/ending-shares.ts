// A term has one refund, but commission and takings belong to payments. So the refund is shared out
// among them, newest first, since the latest payment bought the days that go unused.
import type { Day, Instant } from '../../shared/calendar/days';
import { sumOf, type Centavos } from '../../shared/money';
import { keptOf } from '../ledger/partial-refunds';
import { standingEntryOf, type PaymentRecords } from './payment-records';
import { endingShareOf, NO_STAKE, type EndingShare } from './stake';

/** What a term's refund task says. */
export interface TermRefund {
  termId: number;
  owed: Centavos;
  /** All that an admin has paid by hand or waived. */
  settled: Centavos;
  /** The part of it that the task's last decision waived. */
  justWaived: Centavos;
  /** What this change took off `settled`, because its transfer did not arrive. */
  justReturned?: Centavos;
  owedOn: Day;
  owedAt: Instant;
  closedAt: Instant | null;
}

export interface RefundShare extends EndingShare {
  refund: TermRefund;
  owed: Centavos;
}

interface Slot {
  id: string;
  stands: boolean;
  /** The most that can go back of it. */
  size: Centavos;
  share: RefundShare;
}

/** Moves `amount` in or out of one field, as far as each slot has room. Gives what is left over. */
function spread(slots: Slot[], field: 'paid' | 'waived' | 'owed', amount: Centavos): Centavos {
  let left = amount;
  for (const { share, size } of slots) {
    const room = Math.max(0, size - share.paid - share.owed);
    const moved = left > 0 ? Math.min(left, room) : Math.max(left, 0 - share[field]);
    share[field] += moved;
    left -= moved;
  }
  return left;
}

function slotsOf(refund: TermRefund, payments: readonly PaymentRecords[]): Slot[] {
  const slots = payments.flatMap((records) => {
    const entry = records.entries.findLast(
      ({ kind, termId }) => kind === 'payment' && termId === refund.termId,
    );
    if (!entry) return [];
    const booked = endingShareOf(records.booked?.stake ?? NO_STAKE, refund.termId);
    const stands = standingEntryOf(records) === entry;
    const share = { ...booked, owed: 0, refund };
    return [{ id: records.id, paidOn: entry.paidOn, stands, size: keptOf(entry), share }];
  });
  return slots
    .reverse()
    .sort((a, b) => Number(b.stands) - Number(a.stands) || b.paidOn.localeCompare(a.paidOn));
}

/** Each payment's share, by its id. What is booked as paid stays with the payment that it came off. */
export function shareRefund(refund: TermRefund, payments: readonly PaymentRecords[]) {
  const slots = slotsOf(refund, payments);
  const standing = slots.filter(({ stands }) => stands);
  const unbooked = () =>
    refund.settled - sumOf(slots.map(({ share }) => share.paid + share.waived));
  // The bank has it again, even if the payment that it came off has been reversed since.
  spread(slots, 'paid', Math.min(0, Math.max(unbooked(), 0 - (refund.justReturned ?? 0))));
  const fresh = unbooked();
  if (fresh > 0) {
    const waived = Math.min(fresh, refund.justWaived);
    spread(slots, 'waived', waived);
    spread(slots, 'paid', fresh - waived);
  } else if (fresh < 0) {
    // A waiver was forgotten, or what was marked as paid turned out to be a refund to the card.
    spread(standing, 'paid', spread(slots, 'waived', fresh));
  }
  spread(standing, 'owed', refund.owed);
  return new Map(slots.map(({ id, share }) => [id, share]));
}
