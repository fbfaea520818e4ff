import { reversalNews } from '@cobijo/domain/billing/ledger/reversal-news';
import type { RecordedPaymentMail } from '@cobijo/domain/billing/recorded-payments/mail';
import { queries } from '@cobijo/domain/registry/queries';
import { aboutMember, accountButton, greet, type Templates } from '../../../platform/mail/template';
import { list } from '../../../platform/store';
import { paymentFacts, readReceipt } from '../receipts/receipt';

/** More than a member adds while one message waits to be sent. */
const LATEST_ENTRIES = 10;

const paymentReversed = aboutMember(async (context, member, { paymentId }: RecordedPaymentMail) => {
  const receipt = await readReceipt(context, paymentId);
  if (!receipt?.reversal) return null;
  // Money that has been credited again since, such as a chargeback won back, has its receipt.
  const latest = await list(context, queries.ledgerOf(member.id), LATEST_ENTRIES);
  if (latest.some((entry) => entry.kind === 'payment' && entry.replaces === paymentId)) return null;
  const { payment, reversal } = receipt;
  const news = reversalNews(payment, reversal.reason, member.membership, context.today);
  return {
    subject: news.title,
    heading: news.title,
    paragraphs: [
      greet(member),
      ...news.paragraphs,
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
