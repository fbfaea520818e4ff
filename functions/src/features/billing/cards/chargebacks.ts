import {
  chargebackQuestion,
  isLossNews,
  stepAfterWin,
  verdictMark,
  verdictOf,
  type ChargebackBooks,
  type Verdict,
} from '@cobijo/domain/billing/cards/chargeback-verdict';
import { chargebackIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import {
  isInPesos,
  type AdminQuestion,
  type PaymentState,
} from '@cobijo/domain/billing/cards/payment-status';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import { reversalIdOf } from '@cobijo/domain/billing/ledger/records';
import type { CardAttempt } from '@cobijo/domain/billing/orders/records';
import { collections } from '@cobijo/domain/registry/collections';
import { creditPayment } from '../../../core/ledger/credit-payment';
import { closeReturnedTwice } from '../../../core/ledger/flag-returned-twice';
import { holdPayment, settleHold } from '../../../core/ledger/hold-payment';
import type { Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import { holdForAdmin, isInLedger, removeFromBooks } from './payment-books';
import type { PaymentCase } from './payment-case';
import { idReturnedByBank } from './returned-by-bank';

const heldUnder = (change: Change, id: string) => change.get(collections.heldPayments.doc(id));

/** Money that is won back enters under a new id, and under another if that entry was reversed too. */
async function idsOf(change: Change, paymentId: string) {
  let replaces = paymentId;
  while (await isInLedger(change, reversalIdOf(chargebackIdOf(replaces))))
    replaces = chargebackIdOf(replaces);
  return { id: chargebackIdOf(replaces), replaces };
}

/** The id under which our books now have a payment's money. */
export async function currentIdOf(change: Change, paymentId: string): Promise<string> {
  const { id, replaces } = await idsOf(change, paymentId);
  return (await heldUnder(change, id)) ? id : replaces;
}

/** What the bank took, as it would enter our books again. */
async function moneyTaken(change: Change, { payment, money }: PaymentCase) {
  const ids = await idsOf(change, money.id);
  const entry = await change.get(collections.ledger.doc(ids.replaces));
  const amount = payment.amount - payment.refunded;
  const refundedBefore = entry ? entry.amount - amount : 0;
  return { ...money, ...ids, amount, ...(refundedBefore > 0 && { refundedBefore }) };
}

/** A chargeback that was won before we heard of it never left our books, so it is an approval. */
export async function withoutUnheardWin(
  change: Change,
  { payment, money }: PaymentCase,
): Promise<PaymentState> {
  const isUnheard =
    verdictOf(payment) === 'won' && !(await heldUnder(change, chargebackIdOf(money.id)));
  return isUnheard ? { ...payment, status: 'approved', detail: 'accredited' } : payment;
}

export async function openChargeback(change: Change, found: PaymentCase, question: AdminQuestion) {
  await holdForAdmin(change, found.member, await moneyTaken(change, found), question);
  await removeFromBooks(change, found.member, found.money.id, 'chargeback');
}

async function loadChargeback(change: Change, found: PaymentCase) {
  const { payment, money, member, lastApplied } = found;
  const taken = await moneyTaken(change, found);
  const held = await heldUnder(change, await currentIdOf(change, money.id));
  const isKnown = !!(await heldUnder(change, chargebackIdOf(money.id)));
  const entry = await change.get(collections.ledger.doc(taken.replaces));
  const reversal = await change.get(collections.ledger.doc(reversalIdOf(taken.replaces)));
  const wasTakenFromCover = reversal?.kind === 'reversal' && reversal.reason === 'chargeback';
  const books: ChargebackBooks = {
    isKnown,
    isCounted: await isInLedger(change, taken.id),
    wasDecided:
      lastApplied?.raised === chargebackQuestion(payment.detail) && held?.status !== 'open',
    isRestorable: wasTakenFromCover && reversal.termId === member?.terms.at(-1)?.id,
  };
  return { taken, books, entry: wasTakenFromCover ? entry : null };
}

/** Shows staff the verdict on the case. It keeps the status that it has unless given another. */
async function noteVerdict(
  change: Change,
  { money }: PaymentCase,
  verdict: Verdict,
  status?: Exclude<HeldPayment['status'], 'open'>,
) {
  const held = await heldUnder(change, await currentIdOf(change, money.id));
  if (!held) return;
  if (status && status !== held.status && !held.isReturnedByBank)
    settleHold(change, { ...held, verdict }, status);
  else change.set(collections.heldPayments, { ...held, verdict });
}

/** Every chargeback leaves a case for staff to see, even one that needed nobody. */
async function holdIfAbsent(change: Change, found: PaymentCase): Promise<void> {
  const taken = await moneyTaken(change, found);
  const reason = isInPesos(found.payment) ? 'chargeback' : 'foreign-chargeback';
  if (!(await heldUnder(change, taken.id))) await holdPayment(change, found.member, taken, reason);
}

async function win(change: Change, found: PaymentCase): Promise<void> {
  const { payment, member } = found;
  const { taken, books, entry } = await loadChargeback(change, found);
  const returnedId = await idReturnedByBank(change, found.money.id);
  if (returnedId) {
    // The payer has had it back by transfer, so winning only means that it did not go twice.
    if (!books.isCounted) await closeReturnedTwice(change, returnedId);
    return noteVerdict(change, found, 'won', books.isCounted ? 'credited' : 'dismissed');
  }
  const step = stepAfterWin(books);
  if (step === 'note')
    return noteVerdict(change, found, 'won', books.isCounted ? 'credited' : undefined);
  if (step === 'hold' || !member || !entry) {
    const reason = isInPesos(payment) ? 'chargeback-won' : 'wrong-currency';
    await holdPayment(change, member, taken, reason);
    return noteVerdict(change, found, 'won');
  }
  // It buys what it bought before, so the books end as if there had been no chargeback.
  const { amount, paidOn } = entry;
  await holdIfAbsent(change, found);
  await creditPayment(change, member.id, { ...taken, amount, paidOn }, entry);
  await noteVerdict(change, found, 'won', 'credited');
  await queueMail(change, taken.id, member.email, {
    template: 'chargeback-won',
    memberId: member.id,
    paymentId: taken.id,
  });
}

async function lose(change: Change, found: PaymentCase): Promise<void> {
  const { money, member } = found;
  const { taken, books, entry } = await loadChargeback(change, found);
  if (!books.isKnown) await holdIfAbsent(change, found);
  await removeFromBooks(change, member, money.id, 'chargeback');
  if (books.isCounted) await removeFromBooks(change, member, taken.id, 'chargeback');
  const returnedId = await idReturnedByBank(change, money.id);
  if (returnedId && returnedId !== money.id)
    await removeFromBooks(change, member, returnedId, 'chargeback');
  await noteVerdict(change, found, 'lost', 'dismissed');
  if (!member || !entry || !isLossNews(books)) return;
  await queueMail(change, entry.id, member.email, {
    template: 'chargeback-lost',
    memberId: member.id,
    paymentId: entry.id,
  });
}

export async function endChargeback(
  change: Change,
  found: PaymentCase,
  verdict: Verdict,
): Promise<CardAttempt['outcome']> {
  const { money, member, lastApplied } = found;
  if (lastApplied?.raised !== verdictMark(verdict)) {
    change.audit(`chargeback-${verdict}`, member?.id ?? null, { paymentId: money.id });
    await (verdict === 'won' ? win : lose)(change, found);
  }
  if (verdict === 'lost') return 'returned';
  if (await isInLedger(change, (await idsOf(change, money.id)).id)) return 'credited';
  return (await idReturnedByBank(change, money.id)) ? 'returned' : 'held';
}
