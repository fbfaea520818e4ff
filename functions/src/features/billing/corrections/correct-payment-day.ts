import type { Payment } from '@cobijo/domain/billing/corrections/correction';
import {
  correctableDays,
  dayCorrectionProblem,
  planDayCorrection,
} from '@cobijo/domain/billing/corrections/day-correction';
import { reversalIdOf } from '@cobijo/domain/billing/ledger/records';
import { confirmableDays } from '@cobijo/domain/billing/orders/payment-day';
import { paymentIdOf, transferIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { queries } from '@cobijo/domain/registry/queries';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { dayWithin } from '@cobijo/domain/shared/schema/fields';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { object } from 'yup';
import { addCorrectingEntry, loadTermBooks } from '../../../core/ledger/add-correcting-entry';
import { appendEntry } from '../../../core/ledger/add-ledger-entry';
import { commissionTermsOn } from '../../../core/ledger/commissions';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { loadMember } from '../../../core/stores/member-store';
import { transact, type Change } from '../../../platform/change';
import { mailIdOf, queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { sha256 } from '../../../platform/random';

/** The transfer behind a payment, if there is one, as if it had been approved again with that day. */
async function redatedTransfer(change: Change, paymentId: string, paidOn: Day) {
  const transferId = transferIdOf(paymentId);
  const transfer = transferId && (await change.get(collections.transfers.doc(transferId)));
  if (!transfer) return null;
  const { revision, approvals } = transfer;
  return { ...transfer, paidOn, revision: revision + 1, approvals: approvals + 1 };
}

function checkDay(wrong: Payment, transfer: Transfer | null, paidOn: Day, today: Day): void {
  if (paidOn === wrong.paidOn) throw invalidField('paidOn', 'El pago ya tiene esa fecha');
  const days = transfer
    ? confirmableDays(transfer.reportedOn, today)
    : correctableDays(wrong, today);
  parseInput(object({ paidOn: dayWithin(days) }), { paidOn });
}

/** A statement row or a settled hold names its ledger entry, and must follow the money. */
async function moveRecordsOf(change: Change, wrongId: string, { id, paidOn }: Payment) {
  for (const row of await change.list(queries.rowsOfPayments([wrongId])))
    change.set(collections.statementRows, { ...row, paymentId: id });
  const held = await change.get(collections.heldPayments.doc(wrongId));
  if (!held) return;
  change.delete(collections.heldPayments.doc(wrongId));
  change.set(collections.heldPayments, { ...held, id, paidOn });
}

/** A receipt that is still in the outbox is dropped along with its entry, so another takes its place. */
async function replaceUnsentReceipt(
  change: Change,
  { id: memberId, email }: Member,
  {
    wrongId,
    paymentId,
    transfer,
  }: { wrongId: string; paymentId: string; transfer: Transfer | null },
) {
  const mailIds = [
    mailIdOf('payment-receipt', wrongId, email),
    ...(transfer
      ? [mailIdOf('transfer-approved', `${transfer.id}-${transfer.revision - 1}`, email)]
      : []),
  ];
  const queued = await Promise.all(mailIds.map((id) => change.get(collections.mail.doc(id))));
  if (queued.some((mail) => mail && mail.status !== 'sent'))
    await queueMail(change, paymentId, email, { template: 'payment-receipt', memberId, paymentId });
}

async function correct(change: Change, input: OperationInput<'correctPaymentDay'>) {
  const { paymentId, paidOn, note } = input;
  const wrong = await change.get(collections.ledger.doc(paymentId));
  if (!wrong) throw new Refusal('not-found', 'No encontramos ese pago.');
  const member = await loadMember(change, wrong.memberId);
  const problem = dayCorrectionProblem(wrong, member.terms.length);
  if (problem) throw new Refusal('conflict', problem);
  if (wrong.kind === 'reversal') throw new Error('A reversal has no day to correct');

  const ledger = await loadLedger(change, member);
  if (ledger.some(({ id }) => id === reversalIdOf(paymentId))) {
    const repeated = ledger.find(
      (each) => each.kind === 'payment' && each.replaces === paymentId && each.paidOn === paidOn,
    );
    if (repeated) return { paymentId: repeated.id };
    throw new Refusal('conflict', 'Ese pago ya fue anulado o corregido. Vuelva a mirarlo.');
  }

  const transfer = await redatedTransfer(change, paymentId, paidOn);
  checkDay(wrong, transfer, paidOn, change.today);
  const id = transfer ? paymentIdOf(transfer) : `corrected-${sha256(paymentId).slice(0, 32)}`;
  const books = await loadTermBooks(change, member);
  const plan = planDayCorrection(books, wrong, { id, paidOn, recordedAt: change.at });
  if (!plan.ok) throw invalidField('paidOn', plan.error);

  const { reversal, payment, correction } = plan.value;
  const commission = await commissionTermsOn(change, member, paidOn);
  if (wrong.collectedBy && wrong.collectedBy.producerId !== commission.producerId)
    throw invalidField('paidOn', `Ese día el titular no era cliente de ${wrong.collectedBy.name}`);
  await appendEntry(change, reversal);
  await addCorrectingEntry(change, { ...payment, ...commission }, correction);
  if (transfer) change.set(collections.transfers, transfer);
  await moveRecordsOf(change, paymentId, payment);
  await replaceUnsentReceipt(change, member, { wrongId: paymentId, paymentId: id, transfer });
  change.audit('payment-day-corrected', member.id, {
    paymentId: id,
    amount: wrong.amount,
    from: wrong.paidOn,
    to: paidOn,
    note,
  });
  return { paymentId: id };
}

/** Moves a transfer or a recorded payment to its true day. The policy never stops in between. */
export const correctPaymentDay: Operation<'correctPaymentDay'> = {
  access: 'money.manage',
  run: (context, input) => transact(context, (change) => correct(change, input)),
};
