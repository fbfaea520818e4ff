import type { CorrectionMail } from '@cobijo/domain/billing/corrections/mail';
import { coverToday } from '@cobijo/domain/billing/receipts/cover-today';
import { DUE_DATE } from '@cobijo/domain/membership/cover-dates';
import { gapsOf } from '@cobijo/domain/membership/replay';
import type { TermSummary } from '@cobijo/domain/membership/types';
import { collections } from '@cobijo/domain/registry/collections';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import type { Fact } from '../../../platform/mail/letter';
import {
  aboutMember,
  accountButton,
  greet,
  type Template,
  type Templates,
} from '../../../platform/mail/template';
import { read } from '../../../platform/store';
import { readReceipt } from '../receipts/receipt';

function datesOf(term: TermSummary): Fact[] {
  const rows: Fact[] = [['Número de póliza', term.policyNumber]];
  if (term.enteredOn) rows.push(['Fecha de ingreso', formatDay(term.enteredOn)]);
  for (const { from, through } of gapsOf(term))
    rows.push(['Días sin cobertura', `Del ${formatDay(from)} al ${formatDay(through)}`]);
  if (term.ending) rows.push(['Sin cobertura desde', formatDay(term.ending.endsOn)]);
  else rows.push([DUE_DATE, formatDay(term.chargeDate)]);
  return rows;
}

const coverDatesChanged: Template<'cover-dates-changed'> = aboutMember(
  async (context, member, { paymentId }) => {
    const receipt = await readReceipt(context, paymentId);
    const { term } = member.membership;
    if (!receipt || receipt.reversal || term?.id !== receipt.payment.termId) return null;
    const { amount, paidOn } = receipt.payment;
    const task = await read(context, collections.requests.doc(refundIdOf(member.id, term.id)));
    const refund = task?.status === 'open' && task.refund;
    return {
      subject: 'Corregimos las fechas de su cobertura',
      heading: 'Corregimos las fechas de su cobertura',
      paragraphs: [
        greet(member),
        `Su pago de ${formatMoney(amount)} quedó registrado con fecha ${formatDay(paidOn)}, y por eso cambiaron las fechas de su cobertura. Su póliza es la misma.`,
        ...(term.ending ? [] : coverToday(member.membership, context.today)),
        ...(refund
          ? [`Con estas fechas, su reintegro pendiente es de ${formatMoney(refund.amount)}.`]
          : []),
        'Si cree que es un error, responda este mensaje.',
      ],
      facts: [{ rows: datesOf(term) }],
      button: accountButton(context),
    };
  },
);

export const correctionTemplates: Templates<CorrectionMail> = {
  'cover-dates-changed': coverDatesChanged,
};
