import { hasActiveDebit } from '@cobijo/domain/billing/cards/debit';
import { chargebackIdOf } from '@cobijo/domain/billing/cards/ledger-ids';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { coverLeft } from '@cobijo/domain/billing/ledger/reversal-news';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { describeRequest } from '@cobijo/domain/rights/requests/wording';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { aboutMember, accountButton, greet, type Template } from '../../../platform/mail/template';
import { read } from '../../../platform/store';
import { readDebitWarning } from '../orders/read-debit-warning';
import { NOT_AN_INVOICE, paymentFacts, periodFacts, readReceipt } from '../receipts/receipt';

const named = ({ amount, paidOn }: LedgerEntry) =>
  `pago de ${formatMoney(amount)} del ${formatDay(paidOn)}`;

/** A chargeback that ends a policy cancels its debit, and winning cannot bring that back. */
function debitLost(member: Member, { method }: LedgerEntry, today: Day): string[] {
  const term = runningTerm(member.membership, today);
  if (method !== 'debit' || !term || isLeaving(term) || hasActiveDebit(member)) return [];
  return [
    'Su débito automático no está activo. Para las próximas cuotas, actívelo de nuevo o pague desde su cuenta.',
  ];
}

export const chargebackWon: Template<'chargeback-won'> = aboutMember(
  async (context, member, { paymentId }) => {
    const receipt = await readReceipt(context, paymentId);
    if (!receipt || receipt.reversal) return null;
    const refundId = refundIdOf(member.id, receipt.payment.termId);
    const refund = await read(context, collections.requests.doc(refundId));
    const title = 'Su pago vuelve a contar';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        `El banco resolvió el contracargo: su ${named(receipt.payment)} es válido, y vuelve a contar para su cobertura desde ese día. No es un cobro nuevo.`,
        coverLeft(member.membership, context.today),
        ...(refund?.status === 'open' ? [describeRequest(refund)] : []),
        ...debitLost(member, receipt.payment, context.today),
        ...((await readDebitWarning(context, member))?.paragraphs ?? []),
      ],
      facts: [
        { title: 'Comprobante de pago', rows: paymentFacts(receipt) },
        { title: 'Cuotas pagadas', rows: periodFacts(receipt) },
      ],
      button: accountButton(context),
      notes: [NOT_AN_INVOICE],
    };
  },
);

export const chargebackLost: Template<'chargeback-lost'> = aboutMember(
  async (context, member, { paymentId }) => {
    const receipt = await readReceipt(context, paymentId);
    if (!receipt || (await readReceipt(context, chargebackIdOf(paymentId)))) return null;
    const title = 'El banco resolvió el contracargo';
    return {
      subject: title,
      heading: title,
      paragraphs: [
        greet(member),
        `El contracargo de su ${named(receipt.payment)} se resolvió a favor de quien pagó. Ese pago ya había dejado de contar para su cobertura, y no volverá a contar.`,
        coverLeft(member.membership, context.today),
      ],
      button: accountButton(context),
    };
  },
);
