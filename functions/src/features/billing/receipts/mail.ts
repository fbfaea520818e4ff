import type { ReceiptMail } from '@cobijo/domain/billing/receipts/mail';
import { paymentIdOf } from '@cobijo/domain/billing/transfers/ledger-ids';
import { describeDueDate } from '@cobijo/domain/membership/cover-dates';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { describeCoverLeft } from '@cobijo/domain/membership/ending-wording';
import { standingOn } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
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

/** A payment does not always leave the member up to date, and then the receipt must say so. */
export function coverToday({ membership }: Member, today: Day): string[] {
  const standing = standingOn(membership, today);
  if ('term' in standing && isLeaving(standing.term))
    return [`Su póliza tiene fecha de baja. ${describeCoverLeft(standing.term, today)}`];
  if (standing.state === 'active') return [describeDueDate(standing.term)];
  if (standing.state === 'grace')
    return [`Todavía debe la cuota que venció el ${formatDay(standing.term.chargeDate)}.`];
  if (standing.state !== 'suspended') return [];
  return [
    standing.resumesOn
      ? `Su cobertura se reanuda el ${formatDay(standing.resumesOn)}.`
      : `Su cobertura sigue suspendida. Para recuperarla, pague el resto de lo adeudado hasta el ${formatDay(standing.lastDay)}.`,
  ];
}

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
      ...coverToday(member, context.today),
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
