import type { PriceList, PlanChoice } from '../../catalogue/prices';
import { runningTerm } from '../../membership/standing';
import type { Period } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { addMonths, latest, type Day } from '../../shared/calendar/days';
import { accept, reject, type Reading } from '../../shared/reading';
import type { ReceivedMoney } from '../orders/order-hold-reason';
import { ageProblemFor, unusedDeclaration } from '../orders/purchase';
import { quote, renewalAt } from '../orders/quote';

const MAX_PERIODS = 24;

export interface Settlement {
  termId: number | null;
  periods: Period[];
  /** The money less what the periods cost: negative when the admin lets a shortfall pass. */
  difference: number;
}

/** What held money would buy: every whole premium that it reaches, oldest first, and at least one. */
export function settlementFor(
  { amount, paidOn }: ReceivedMoney,
  member: Member,
  choice: PlanChoice,
  prices: PriceList,
  today: Day,
): Reading<Settlement, string> {
  if (!runningTerm(member.membership, paidOn) && !unusedDeclaration(member)) {
    return reject(
      'El titular no tiene una póliza vigente ni una declaración jurada nueva. Pídale una, o devuelva el dinero.',
    );
  }
  const ageProblem = ageProblemFor(
    member,
    choice.planId,
    runningTerm(member.membership, paidOn) ? paidOn : today,
  );
  if (ageProblem) return reject(ageProblem.message);
  const due = quote(member.membership, choice, prices, paidOn);
  const [first] = due?.periods ?? [];
  if (!due || !first)
    return reject('La póliza ya está paga hasta su fecha de baja. Devuelva el dinero.');

  const term = runningTerm(member.membership, paidOn);
  const periods: Period[] = [];
  let difference = amount;
  while (periods.length < MAX_PERIODS) {
    const next = term ? renewalAt(term, first, prices, periods.length) : first;
    if (!next || (periods.length > 0 && next.price > difference)) break;
    periods.push(next);
    difference -= next.price;
  }
  return accept({ termId: due.termId, periods, difference });
}

/** The charge date once a settlement is credited. */
export function chargeDateAfter({ termId, periods }: Settlement, member: Member, paidOn: Day): Day {
  const months = periods.reduce((sum, period) => sum + period.months, 0);
  const { term } = member.membership;
  return term?.id === termId
    ? addMonths(term.anchor, term.monthsPaid + months)
    : addMonths(latest(paidOn, member.declaration?.declaredOn ?? paidOn), months);
}
