import { describeDueDate } from '../../membership/cover-dates';
import { isLeaving } from '../../membership/ending';
import { describeCoverLeft } from '../../membership/ending-wording';
import { runningTerm, standingOn } from '../../membership/standing';
import type { Membership, ReversalReason } from '../../membership/types';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import type { MemberNews } from './member-news';
import { leftOnCard, type EntryWithRefunds } from './partial-refunds';

const CAUSES: Record<ReversalReason, { title: string; what: string }> = {
  refund: { title: 'Se devolvió un pago de su cuenta', what: 'fue devuelto' },
  chargeback: {
    title: 'Un pago de su cuenta fue desconocido',
    what: 'fue desconocido ante el banco de la tarjeta (un contracargo)',
  },
  undone: { title: 'Anulamos un pago de su cuenta', what: 'fue anulado por administración' },
};

/** How the cover stands today. Nobody is asked to pay while a payment is in review, or after an ending. */
export function coverLeft(membership: Membership, today: Day): string {
  const { term } = membership;
  if (term && isLeaving(term)) return describeCoverLeft(term, today);
  const standing = standingOn(membership, today);
  switch (standing.state) {
    case 'active':
    case 'grace': {
      const { chargeDate } = standing.term;
      const lastDay = formatDay(standing.coveredThrough);
      return standing.state === 'active'
        ? describeDueDate(standing.term)
        : `Queda sin pagar la cuota que venció el ${formatDay(chargeDate)}. El plazo de gracia mantiene su cobertura hasta el ${lastDay}.`;
    }
    case 'suspended':
      if (standing.resumesOn) return `Su cobertura se reanuda el ${formatDay(standing.resumesOn)}.`;
      return standing.inReview
        ? `Su cobertura está suspendida desde el ${formatDay(standing.since)}, y tiene un pago en revisión.`
        : `Su cobertura está suspendida desde el ${formatDay(standing.since)}. Para recuperarla, pague lo adeudado hasta el ${formatDay(standing.lastDay)}.`;
    case 'lapsed':
    case 'ended':
      return 'Su póliza terminó, y hoy no tiene cobertura.';
    default:
      return 'Hoy no tiene una cobertura vigente.';
  }
}

/** A reversal that ends the term stops its debit too, and no other message says so. */
export function describeLostDebit(
  { debit, membership }: Pick<Member, 'debit' | 'membership'>,
  today: Day,
): string[] {
  if (!debit || runningTerm(membership, today) || isLeaving(membership.term)) return [];
  if (debit.isStopping) return ['Pedimos a Mercado Pago que cancele su débito automático.'];
  return debit.status === 'cancelled' ? ['Su débito automático ya no está activo.'] : [];
}

/** What a member is told of a payment that was reversed. `membership` already counts the reversal. */
export function reversalNews(
  payment: Pick<EntryWithRefunds, 'amount' | 'paidOn' | 'partialRefunds'>,
  reason: ReversalReason,
  membership: Membership,
  today: Day,
): MemberNews {
  const { title, what } = CAUSES[reason];
  const named = `pago de ${formatMoney(payment.amount)} del ${formatDay(payment.paidOn)}`;
  const left = leftOnCard(payment);
  return {
    title,
    paragraphs: [
      left === payment.amount
        ? `El ${named} ${what}, y dejó de contar para su cobertura.`
        : `De su ${named} ya le habíamos devuelto ${formatMoney(payment.amount - left)}. El resto, ${formatMoney(left)}, ${what}, y el pago dejó de contar para su cobertura.`,
      coverLeft(membership, today),
    ],
  };
}
