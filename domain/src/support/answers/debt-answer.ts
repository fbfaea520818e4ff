import { debtOf, describeRise, describeTimeLeft, type Debt } from '../../billing/arrears/debt';
import { hasActiveDebit, isLeftToDebit } from '../../billing/cards/debit';
import { describeRetry } from '../../billing/cards/debit-wording';
import type { PriceList } from '../../catalogue/prices';
import { isLeaving } from '../../membership/ending';
import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';

export interface DebtAnswer {
  /** Someone should pay now. */
  isOverdue: boolean;
  headline: string;
  sentences: string[];
}

function whyNothingIsOwed({ membership }: Member, today: Day): string {
  if (isLeaving(membership.term)) return 'Tiene una baja, así que no se le pide ningún pago.';
  return runningTerm(membership, today)
    ? 'No le quedan cuotas por pagar.'
    : 'Sin una póliza vigente no hay cuotas por pagar.';
}

function aboutDebit(member: Member, today: Day): string | null {
  const { debit } = member;
  if (!debit || !hasActiveDebit(member) || debit.isStopping) return null;
  if (debit.isRetrying)
    return `Tiene un débito automático en curso. ${describeRetry(debit, today)}`;
  return isLeftToDebit(member, today)
    ? 'Se cobra por débito automático.'
    : 'El débito automático no cobra lo atrasado: debe pagarlo aparte.';
}

function aboutArrears(debt: Debt): (string | null)[] {
  const [rise, aim] = [describeRise(debt), debt.state === 'grace' ? 'conservar' : 'recuperar'];
  return [
    `${debt.premiums === 1 ? 'Es 1 cuota' : `Son ${debt.premiums} cuotas`}. Para ${aim} la cobertura tiene tiempo hasta el ${formatDay(debt.lastDay)}: ${describeTimeLeft(debt)}.`,
    rise && `${rise}.`,
  ];
}

const answer = (headline: string, sentences: (string | null)[], isOverdue = false) => ({
  isOverdue,
  headline,
  sentences: sentences.filter((sentence) => sentence !== null),
});

/** What a member owes and by when. The figure is the one that they and their producer see. */
export function debtAnswer(member: Member, prices: PriceList, today: Day): DebtAnswer {
  const debt = debtOf(member, prices, today);
  const amount = formatMoney(debt?.amount ?? 0);
  const isOverdue = !!debt && debt.state !== 'active';
  if (member.membership.inReview && !isLeaving(runningTerm(member.membership, today))) {
    return answer('Pago en revisión', [
      'No hace falta que vuelva a pagar.',
      isOverdue ? `Si se rechaza, debe ${amount}.` : null,
    ]);
  }
  if (!debt) return answer('No debe nada', [whyNothingIsOwed(member, today)]);
  const debit = aboutDebit(member, today);
  if (isOverdue) return answer(`Debe ${amount}`, [...aboutArrears(debt), debit], true);
  if (debt.daysLeft === 0) return answer(`Hoy vencen ${amount}`, ['Es su próxima cuota.', debit]);
  const next = `Su próxima cuota es de ${amount} y vence el ${formatDay(debt.lastDay)}.`;
  return answer('No debe nada', [next, debit]);
}
