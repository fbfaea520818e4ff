import { isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { whyLeftToDebit } from '@cobijo/domain/billing/cards/debit-wording';
import { quote } from '@cobijo/domain/billing/orders/quote';
import type { PlanChoice } from '@cobijo/domain/catalogue/prices';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { cbuKind } from '@cobijo/domain/shared/identifiers/cbu';
import { formatMoney } from '@cobijo/domain/shared/money';
import { siteRoutes } from '@cobijo/domain/shared/site-routes';
import type { Context } from '../../../platform/context';
import type { Fact, Letter } from '../../../platform/mail/letter';
import { accountButton } from '../../../platform/mail/template';
import { readRenewal, type Renewal } from './read-promise';

type Ending = Pick<Letter, 'facts' | 'button' | 'notes'>;

/**
 * The end of any letter that asks for money: today's amount and both ways to pay it. `choice`
 * prices a member who has no term to renew. Give `renewal` if it has been read already.
 */
export async function howToPay(
  context: Context,
  member: Member,
  choice: PlanChoice,
  renewal?: Renewal,
): Promise<Ending> {
  const { today, siteUrl } = context;
  const { membership, referenceCode } = member;
  const renewsAs = runningTerm(membership, today)?.renewsAs ?? choice;
  const { prices, promise } = renewal ?? (await readRenewal(context, member));
  const due = quote(membership, renewsAs, prices, today);
  if (!due || membership.inReview) {
    const why = due
      ? 'Tiene un pago en revisión: espere el resultado antes de volver a pagar.'
      : 'No tiene cuotas por pagar.';
    return { button: accountButton(context), notes: [why] };
  }
  if (isLeftToDebit(member, today))
    return { button: accountButton(context), notes: [whyLeftToDebit(member, today)] };
  const dueOn = due.periods[0]?.dueOn;
  const when: Fact[] = dueOn ? [[dueOn < today ? 'Venció el' : 'Vence el', formatDay(dueOn)]] : [];
  if (promise && promise.lastDayAtThisAmount < promise.lastDayToPay)
    when.push(['Importe válido hasta el', formatDay(promise.lastDayAtThisAmount)]);
  const { bank, holder, cbu, alias } = context.settings.bankAccount;
  return {
    facts: [
      { rows: [['Importe a pagar', formatMoney(due.total)], ...when] },
      {
        title: 'Para pagar por transferencia',
        rows: [
          ['Su código de referencia', referenceCode],
          ['Banco', bank],
          ['Titular de la cuenta', holder],
          [cbuKind(cbu), cbu],
          ['Alias', alias],
        ],
      },
    ],
    button: { label: 'Pagar ahora', url: siteUrl + siteRoutes.payment },
    notes: [
      'Si transfiere, escriba su código de referencia en el concepto y después informe la transferencia desde su cuenta.',
    ],
  };
}
