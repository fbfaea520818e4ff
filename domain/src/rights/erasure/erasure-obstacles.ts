import type { Day } from '../../shared/calendar/days';
import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';

interface Unsettled {
  hasHeldPayment: boolean;
  isOwedRefund: boolean;
}

/** What an admin must settle first. Once a member is erased, no cover or money can be put right. */
export function erasureObstacles(
  { membership, debit, claims }: Pick<Member, 'membership' | 'debit' | 'claims'>,
  { hasHeldPayment, isOwedRefund }: Unsettled,
  today: Day,
): string[] {
  return [
    runningTerm(membership, today) && 'Su póliza sigue vigente: dele de baja desde su ficha.',
    debit && debit.status !== 'cancelled' && 'Su débito automático todavía no se canceló.',
    membership.inReview && 'Tiene un pago en revisión.',
    hasHeldPayment && 'Tiene un pago retenido.',
    claims?.some(({ isOpen }) => isOpen) && 'Tiene un siniestro abierto.',
    isOwedRefund && 'Tiene un reintegro sin pagar.',
  ].filter((obstacle) => typeof obstacle === 'string');
}
