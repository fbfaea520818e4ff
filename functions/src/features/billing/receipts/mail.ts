import { coverToday } from '@cobijo/domain/billing/receipts/cover-today';
import type { ReceiptMail } from '@cobijo/domain/billing/receipts/mail';
import { paymentIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Context } from '../../../platform/context';
import type { Letter } from '../../../platform/mail/letter';
import {
  aboutMember,
  accountButton,
  greet,
  type Templates,
  type Template,
} from '../../../platform/mail/template';
import { read } from '../../../platform/store';
import { readDebitWarning } from '../orders/read-debit-warning';
import { NOT_AN_INVOICE, paymentFacts, periodFacts, readReceipt } from './receipt';

async function receiptLetter(
  context: Context,
  member: Member,
  paymentId: string,
  title: string,
): Promise<Letter | null> {
  const receipt = await readReceipt(context, paymentId);
  if (!receipt || receipt.reversal) return null;
  const thanks = `Acreditamos su pago de ${formatMoney(receipt.payment.amount)}. Muchas gracias.`;
  const warning = await readDebitWarning(context, member);
  return {
    subject: title,
    heading: title,
    paragraphs: [
      greet(member),
      thanks,
      ...coverToday(member.membership, context.today),
      ...(warning?.paragraphs ?? []),
    ],
    facts: [
      { title: 'Comprobante de pago', rows: paymentFacts(receipt) },
      { title: 'Cuotas pagadas', rows: periodFacts(receipt) },
    ],
    button: accountButton(context),
    notes: [`En su cuenta puede descargarlo en PDF. ${NOT_AN_INVOICE}`],
  };
}

const paymentReceipt: Template<'payment-receipt'> = aboutMember((context, member, { paymentId }) =>
  receiptLetter(context, member, paymentId, 'Recibimos su pago'),
);

const transferApproved: Template<'transfer-approved'> = aboutMember(
  async (context, member, { transferId, revision }) => {
    const transfer = await read(context, collections.transfers.doc(transferId));
    if (transfer?.revision !== revision) return null;
    return receiptLetter(context, member, paymentIdOf(transfer), 'Aprobamos su transferencia');
  },
);

export const receiptTemplates: Templates<ReceiptMail> = {
  'payment-receipt': paymentReceipt,
  'transfer-approved': transferApproved,
};
