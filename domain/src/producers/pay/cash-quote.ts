// What a producer may take from a client today. Each refusal tells only what their list already does.
import { isLeftToDebit } from '../../billing/cards/debit';
import { ageProblemFor, lacksProfileData, needsDeclaration } from '../../billing/orders/purchase';
import { keepsItsQuote, quote, type Quote } from '../../billing/orders/quote';
import type { Order } from '../../billing/orders/records';
import type { PriceList } from '../../catalogue/prices';
import { isLeaving } from '../../membership/ending';
import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { accept, reject, type Reading } from '../../shared/reading';

/** One answer for every cause, since a cause may be a medical decision, a death or an age. */
export const CLIENT_NOT_READY =
  'Todavía no se le puede cobrar. Pídale que entre en su cuenta y complete los pasos anteriores al pago.';

const LEAVING = 'Su cliente tiene fecha de baja, así que no tiene nada para pagar.';
const IN_REVIEW =
  'Su cliente tiene un pago en revisión. Espere el resultado, para que no pague dos veces.';
const ON_DEBIT =
  'Su cliente paga por débito automático. Para pagar en efectivo, tiene que detenerlo antes desde su cuenta.';

/** The amount that the client's own account would ask for. Only they change their plan. */
export function cashQuote(
  member: Member,
  openOrder: Order | null,
  prices: PriceList,
  today: Day,
): Reading<Quote, string> {
  const term = runningTerm(member.membership, today);
  if (isLeaving(term)) return reject(LEAVING);
  if (member.membership.inReview) return reject(IN_REVIEW);
  if (isLeftToDebit(member, today)) return reject(ON_DEBIT);
  const choice = term && !term.isVoid ? term.renewsAs : member.choice;
  if (!choice || lacksProfileData(member) || needsDeclaration(member, today))
    return reject(CLIENT_NOT_READY);
  const due = quote(member.membership, choice, prices, today);
  if (!due || ageProblemFor(member, choice.planId, today)) return reject(CLIENT_NOT_READY);
  return accept(openOrder && keepsItsQuote(openOrder, due, today) ? openOrder : due);
}

/** Changes with the amount and with any premium, so that a form left open cannot pay the next one. */
export const quoteKeyOf = ({ total, periods }: Quote) =>
  [total, periods.length, periods[0]?.planId, periods[0]?.dueOn ?? 'first'].join('_');
