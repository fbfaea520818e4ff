import {
  partialRefundsIdOf,
  partialRefundsInHold,
} from '@cobijo/domain/billing/ledger/partial-refunds';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { describeLostDebit, reversalNews } from '@cobijo/domain/billing/ledger/reversal-news';
import type { RecordedPaymentMail } from '@cobijo/domain/billing/recorded-payments/mail';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { describeLostRefund } from '@cobijo/domain/rights/requests/refund-told';
import type { Context } from '../../../platform/context';
import { aboutMember, accountButton, greet, type Templates } from '../../../platform/mail/template';
import { list, read } from '../../../platform/store';
import { paymentFacts, readReceipt } from '../receipts/receipt';

/** More than a member adds while one message waits to be sent. */
const LATEST_ENTRIES = 10;

async function withRefundsOf(context: Context, payment: LedgerEntry) {
  const id = partialRefundsIdOf(payment.id);
  if (!id) return payment;
  const partialRefunds =
    (await read(context, collections.partialRefunds.doc(id))) ??
    partialRefundsInHold(payment, await read(context, collections.heldPayments.doc(id)));
  return { ...payment, ...(partialRefunds && { partialRefunds }) };
}

const paymentReversed = aboutMember(async (context, member, { paymentId }: RecordedPaymentMail) => {
  const receipt = await readReceipt(context, paymentId);
  if (!receipt?.reversal) return null;
  // Money that has been credited again since, such as a chargeback won back, has its receipt.
  const latest = await list(context, queries.ledgerOf(member.id), LATEST_ENTRIES);
  if (latest.some((entry) => entry.kind === 'payment' && entry.replaces === paymentId)) return null;
  const { payment, reversal } = receipt;
  const task = await read(context, collections.requests.doc(refundIdOf(member.id, payment.termId)));
  const news = reversalNews(
    await withRefundsOf(context, payment),
    reversal.reason,
    member.membership,
    context.today,
  );
  return {
    subject: news.title,
    heading: news.title,
    paragraphs: [
      greet(member),
      ...news.paragraphs,
      ...describeLostDebit(member, context.today),
      ...describeLostRefund(paymentId, task),
      'Si cree que es un error, responda este mensaje.',
    ],
    facts: [{ rows: paymentFacts(receipt) }],
    button: accountButton(context),
  };
});

export const recordedPaymentTemplates: Templates<RecordedPaymentMail> = {
  'payment-annulled': paymentReversed,
  'payment-returned': paymentReversed,
};
