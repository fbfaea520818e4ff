import type { PriceList, PlanChoice } from '../../catalogue/prices';
import { runningTerm } from '../../membership/standing';
import type { Period } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { accept, reject, type Reading } from '../../shared/reading';
import { buysNoCover } from '../orders/cover-after-payment';
import type { ReceivedMoney } from '../orders/order-hold-reason';
import { ageProblemFor, unusedDeclaration } from '../orders/purchase';
import { premiumsDue, renewalAt } from '../orders/quote';
import { termToReopen, type DatedMoney } from '../orders/reopening';
import { amountToCredit, type HeldPayment } from './records';

type HeldMoney = ReceivedMoney & Pick<HeldPayment, 'refundedBefore'>;

const MAX_PERIODS = 24;

export interface Settlement {
  termId: number | null;
  periods: Period[];
  /** The money less what the periods cost: negative when the admin lets a shortfall pass. */
  difference: number;
}

/** What held money would buy: every whole premium that it reaches, oldest first, and at least one. */
export function settlementFor(
  money: HeldMoney,
  member: Member,
  choice: PlanChoice,
  prices: PriceList,
  today: Day,
): Reading<Settlement, string> {
  const { term } = member.membership;
  const isWonBack =
    !!money.replaces &&
    term?.ending?.reason === 'unpaid' &&
    !term.isVoid &&
    money.paidOn <= term.ending.endsOn;
  if (!term || !(isWonBack || term.isVoid))
    return premiumsFor(money, member, choice, prices, today);

  // The term has no payment left, so this money is its first one again, and is judged on its own day.
  const entrant = { ...member, membership: { ...member.membership, term: null } };
  const keepsTerm = isWonBack || termToReopen(member, money);
  const settlement = premiumsFor(money, entrant, choice, prices, keepsTerm ? money.paidOn : today);
  return settlement.ok && isWonBack ? accept({ ...settlement.value, termId: term.id }) : settlement;
}

/** An ending for want of any payment does not bound money from before it, since that money lifts it. */
function termPaidInto({ membership, terms }: Member, paidOn: Day) {
  const term = runningTerm(membership, paidOn);
  return term?.ending?.reason === 'unpaid'
    ? { ...term, ending: terms.at(-1)?.ending ?? null }
    : term;
}

function premiumsFor(
  money: HeldMoney,
  member: Member,
  choice: PlanChoice,
  prices: PriceList,
  today: Day,
): Reading<Settlement, string> {
  const { paidOn } = money;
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
  const due = premiumsDue(member.membership, choice, prices, paidOn);
  const [first] = due?.periods ?? [];
  if (!due || !first)
    return reject('La póliza ya está paga hasta su fecha de baja. Devuelva el dinero.');

  const term = termPaidInto(member, paidOn);
  const periods: Period[] = [];
  let difference = amountToCredit(money);
  while (periods.length < MAX_PERIODS) {
    const next = term ? renewalAt(term, first, prices, periods.length) : first;
    if (!next || (periods.length > 0 && next.price > difference)) break;
    periods.push(next);
    difference -= next.price;
  }
  if (buysNoCover(member, money, periods)) {
    return reject(
      'La póliza tiene fecha de baja, y este pago no le agrega ningún día de cobertura. Devuelva el dinero completo.',
    );
  }
  return accept({ termId: due.termId, periods, difference });
}

/** For staff: what crediting this money does to the policy. A void one keeps its number. */
export function describePolicyEffect(
  { termId }: Pick<Settlement, 'termId'>,
  member: Member,
  money: DatedMoney,
): string {
  if (termId !== null) return 'Extiende la póliza';
  return termToReopen(member, money) ? 'Reactiva la misma póliza' : 'Abre una póliza nueva';
}
