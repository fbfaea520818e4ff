import { BUYER_BILLINGS, type PriceList, type PlanChoice } from '../../catalogue/prices';
import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import { dayOf, daysBetween, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { HOLD_REASONS, type HoldReason } from '../ledger/hold-reasons';
import { holdReasonForOrder } from '../orders/order-hold-reason';
import { confirmableDays } from '../orders/payment-day';
import { ageProblemFor, unusedDeclaration } from '../orders/purchase';
import { isSameChoice, quote, type Quote } from '../orders/quote';
import type { Order } from '../orders/records';
import { paymentIdOf } from '../transfers/ledger-ids';
import { orderOnDayPaid } from '../transfers/order-on-day-paid';
import type { Transfer } from '../transfers/records';
import type { Account } from './account';
import { linkDoubt } from './link-doubt';
import type { PastPayment } from './past-payments';
import { referenceDoubt, reportsOf } from './reported-references';
import type { Credit, Use } from './types';
import { daysApart, historyDoubt, twinsOf, unreportedDoubt } from './twin-payments';
import { describeQuote, describeWithCover } from './describe-quote';

/** How long before its charge date a renewal counts as due. A yearly one is reminded a month ahead. */
const DUE_DAYS = { monthly: 10, longer: 30 };

export interface Setting {
  prices: PriceList;
  today: Day;
}

/** What applying a use takes. It stays on the server. */
export type Action =
  | { kind: 'link'; paymentId: string }
  | { kind: 'transfer'; transfer: Transfer }
  | { kind: 'order'; order: Order }
  | { kind: 'quote'; quote: Quote }
  | { kind: 'hold'; reason: HoldReason };

export interface Option {
  use: Use;
  action: Action;
}

const option = (
  action: Action,
  use: Pick<Use, 'kind' | 'key' | 'summary'> & Partial<Use>,
): Option => ({ action, use: { doubt: null, daysApart: 0, ...use } });

/** Payments that this credit may be: those reported under its reference, then the nearest. */
function linkable(credit: Credit, account: Account): PastPayment[] {
  const reportedIds = reportsOf(credit, [account]).map(paymentIdOf);
  const reported = account.payments.filter(
    ({ id, amount, isUndone }) => reportedIds.includes(id) && amount === credit.amount && !isUndone,
  );
  return [...new Set([...reported, ...twinsOf(credit, account)])];
}

const links = (credit: Credit, account: Account, isAnotherOpen: boolean) =>
  linkable(credit, account)
    .filter(({ awaitsRow }) => awaitsRow)
    .map((payment) =>
      option(
        { kind: 'link', paymentId: payment.id },
        {
          kind: 'link',
          key: `link:${payment.id}`,
          summary: `Es el pago del ${formatDay(payment.paidOn)}, ya aprobado a mano: no acredita nada`,
          doubt: linkDoubt(payment, isAnotherOpen),
          daysApart: daysApart(payment, credit),
        },
      ),
    );

function reported(credit: Credit, account: Account, { prices, today }: Setting): Option[] {
  const money = { amount: credit.amount, paidOn: credit.day };
  return account.pending
    .filter(({ transfer }) => transfer.amount === credit.amount)
    .filter(({ transfer }) => credit.day >= confirmableDays(transfer.reportedOn, today).min)
    .map(({ transfer, order }) => {
      const lasting = orderOnDayPaid(order, account.member.membership, prices, credit.day);
      const holdReason = holdReasonForOrder(money, lasting, account.member, today);
      const buys = holdReason
        ? describeQuote(order)
        : describeWithCover(order, credit, account, today);
      return option(
        { kind: 'transfer', transfer },
        {
          kind: 'transfer',
          key: `transfer:${transfer.id}:${transfer.revision}`,
          summary: `Aprueba la transferencia que informó, por ${buys}`,
          doubt: holdReason
            ? `${HOLD_REASONS[holdReason]}: el dinero quedaría retenido.`
            : historyDoubt(credit, account),
        },
      );
    });
}

function ordered(credit: Credit, account: Account, today: Day): Option[] {
  const { openOrder: order, member } = account;
  if (
    !order ||
    holdReasonForOrder({ amount: credit.amount, paidOn: credit.day }, order, member, today)
  )
    return [];
  if (credit.day < confirmableDays(dayOf(order.createdAt), today).min) return [];
  const summary = `Paga su orden abierta, que no informó, por ${describeWithCover(order, credit, account, today)}`;
  const doubt = unreportedDoubt(credit, account);
  return [
    option({ kind: 'order', order }, { kind: 'order', key: `order:${order.id}`, summary, doubt }),
  ];
}

/** The plans that the member has shown to want, by any billing. Their own renewal comes first. */
function choicesOf({ member }: Account): PlanChoice[] {
  const known = [member.membership.term?.renewsAs, member.choice].flatMap((each) => each ?? []);
  return [
    ...known,
    ...known.flatMap(({ planId }) => BUYER_BILLINGS.map((billing) => ({ planId, billing }))),
  ];
}

/** Why a quote is not simply the renewal that we were waiting for. */
function notDue({ day }: Credit, member: Member, choice: PlanChoice): string | null {
  const term = runningTerm(member.membership, day);
  if (!term) return 'No tenía una orden vigente ese día.';
  if (!isSameChoice(choice, term.renewsAs)) return 'Cambiaría de plan o de duración.';
  const window = choice.billing === 'monthly' ? DUE_DAYS.monthly : DUE_DAYS.longer;
  return daysBetween(day, term.chargeDate) > window
    ? `Su cuota recién vence el ${formatDay(term.chargeDate)}.`
    : null;
}

function quoted(credit: Credit, account: Account, { prices, today }: Setting): Option[] {
  const { member } = account;
  const isRenewal = !!runningTerm(member.membership, credit.day);
  if (!isRenewal && (runningTerm(member.membership, today) || !unusedDeclaration(member)))
    return [];
  for (const choice of choicesOf(account)) {
    const due = quote(member.membership, choice, prices, credit.day);
    if (due?.total !== credit.amount) continue;
    if (ageProblemFor(member, choice.planId, isRenewal ? credit.day : today)) continue;
    const unasked = notDue(credit, member, choice);
    const doubts = [unasked, unreportedDoubt(credit, account)].filter(Boolean);
    const use = {
      kind: unasked ? 'purchase' : 'renewal',
      key: `quote:${choice.planId}:${choice.billing}:${due.periods[0]?.dueOn ?? 'entry'}`,
      summary: `Paga ${describeWithCover(due, credit, account, today)}`,
      doubt: doubts.join(' ') || null,
    } as const;
    return [option({ kind: 'quote', quote: due }, use)];
  }
  return [];
}

/** The first of these that the credit fits. A report that anyone could have made shuts out none. */
function awaited(credit: Credit, account: Account, setting: Setting): Option[] {
  const { member } = account;
  const { today } = setting;
  const money = { amount: credit.amount, paidOn: credit.day };
  const reportedBy = (keeps: (report: Account['pending'][number]) => boolean) =>
    reported(credit, { ...account, pending: account.pending.filter(keeps) }, setting);
  // While the member's own payment is in review its order cannot be paid by another, nor replaced.
  const isFreeToPay = member.paymentsInReview.length === 0;
  const bestFirst = [
    reportedBy(({ transfer }) => !transfer.isAnonymous),
    reportedBy(({ order }) => !holdReasonForOrder(money, order, member, today)),
    isFreeToPay ? ordered(credit, account, today) : [],
    isFreeToPay ? quoted(credit, account, setting) : [],
    reported(credit, account, setting),
  ];
  return bestFirst.find((options) => options.length > 0) ?? [];
}

/** Everything that a credit fits exactly, best first. */
export function optionsFor(credit: Credit, account: Account, setting: Setting): Option[] {
  if (credit.day > setting.today) return [];
  const { member, openOrder } = account;
  const payable = awaited(credit, account, setting);
  const isAnotherOpen =
    member.paymentsInReview.length > 0 ||
    (!!openOrder && credit.day <= openOrder.lastDay) ||
    payable.some(({ use }) => use.kind !== 'purchase');
  return [...links(credit, account, isAnotherOpen), ...payable];
}

/** What an admin may choose by hand: whatever fits, or else to hold the money. */
export function optionsByHand(credit: Credit, account: Account, setting: Setting): Option[] {
  const { openOrder } = account;
  const reason = openOrder && openOrder.total !== credit.amount ? 'wrong-amount' : 'no-order';
  const summary = 'Queda en Pagos retenidos, sin dar cobertura, para acreditarlo o devolverlo';
  return [
    ...optionsFor(credit, account, setting),
    option(
      { kind: 'hold', reason },
      { kind: 'hold', key: 'hold', summary, doubt: historyDoubt(credit, account) },
    ),
  ];
}

/** The same choices as an admin reads them, with a warning of whoever reported the reference. */
export const usesByHand = (
  credit: Credit,
  account: Account,
  setting: Setting,
  reports: readonly Transfer[],
): Use[] =>
  optionsByHand(credit, account, setting).map(({ use }) => ({
    ...use,
    doubt: [referenceDoubt(use, reports), use.doubt].filter(Boolean).join(' ') || null,
  }));
