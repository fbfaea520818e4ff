import {
  endOf,
  relativeStateOn,
  type RelativeState,
} from '@cobijo/domain/cover/family/family-cover';
import { setEndOf } from '@cobijo/domain/membership/ending-wording';
import type { Membership } from '@cobijo/domain/membership/types';
import { dayRequested, type Relative } from '@cobijo/domain/people/members/relative';
import { addDays, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import type { ReactNode } from 'react';
import { Badge } from '@/ui/badge';

export const RELATIVE_BADGES: Record<RelativeState, ReactNode> = {
  pending: <Badge tone="warning">En revisión</Badge>,
  rejected: <Badge tone="danger">No aprobado</Badge>,
  covered: <Badge tone="success">Con cobertura</Badge>,
  suspended: <Badge tone="danger">Suspendido</Badge>,
  ended: <Badge>Finalizado</Badge>,
};

/** The dates that explain a relative's state, in a sentence or two. */
export function relativeDates(relative: Relative, membership: Membership, today: Day): string {
  const endsOn = endOf(relative);
  const { enteredOn, status } = relative;
  const start = enteredOn
    ? `Ingresó el ${formatDay(enteredOn)}.`
    : `Pedido del ${formatDay(dayRequested(relative))}.`;
  if (relativeStateOn(relative, membership, today) === 'ended') {
    return status === 'approved' && endsOn && endsOn <= today
      ? `${start} Sin cobertura desde el ${formatDay(endsOn)}.`
      : `${start} Terminó junto con la póliza del titular.`;
  }
  const holderEndsOn = membership.term && setEndOf(membership.term);
  if (enteredOn && holderEndsOn && (!endsOn || holderEndsOn < endsOn))
    return `${start} Por la baja de la póliza, su último día de cobertura es el ${formatDay(addDays(holderEndsOn, -1))}.`;
  if (!enteredOn || !endsOn) return start;
  const cause = endsOn === relative.endsOn ? 'Dado de baja: sigue' : 'Por su edad, puede seguir';
  // Staff do not see whether the age limit applies to this child.
  const isUnsure = endsOn !== relative.endsOn && relative.isTotallyDisabled === undefined;
  const proviso = isUnsure ? ', salvo excepción' : '';
  return `${start} ${cause} en el plan hasta el ${formatDay(addDays(endsOn, -1))}${proviso}.`;
}
