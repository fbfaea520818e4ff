import type { TermSummary } from '../../membership/types';
import type { Relative } from '../../people/members/relative';
import { latest } from '../../shared/calendar/days';
import { closingDayOf } from '../orders/reopening';
import type { Payment } from './correction';

/**
 * Relatives keep their entry day through a correction. The exception is a void term that is taken up
 * by money sent after the undoing: nothing was paid until then, so no waiting period was running.
 */
export function familyAfterCorrection(
  family: Relative[],
  before: TermSummary,
  { method, replaces, paidOn }: Pick<Payment, 'method' | 'replaces' | 'paidOn'>,
): Relative[] {
  const mayBeSameMoney = Boolean(replaces) || method === 'manual' || paidOn <= closingDayOf(before);
  if (!before.isVoid || mayBeSameMoney) return family;
  return family.map((relative) =>
    relative.termId === before.id && relative.enteredOn
      ? { ...relative, enteredOn: latest(relative.enteredOn, paidOn) }
      : relative,
  );
}
