// Taking back an ending before it takes effect, or a death or a fraud that was a mistake.
import {
  refundedBeyondOvercharge,
  type EntryWithRefunds,
} from '../../billing/ledger/partial-refunds';
import { mayBeMistaken } from '../../membership/ending';
import { runningTerm } from '../../membership/standing';
import type { Member } from '../../people/members/records';
import type { Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import type { MemberRequest } from './records';
import { paidByHand } from './refund-task';

type Subject = Pick<Member, 'terms' | 'membership'>;
type Task = Pick<MemberRequest, 'status' | 'refund'>;

const hasPaidAny = (task: Task) =>
  task.status === 'done' ||
  paidByHand(task) > 0 ||
  task.refund?.isPartlyPaid ||
  task.refund?.provider === 'asking';

/** Only the latest term can change, or two policies would cover the same days. */
export const laterTermProblem = (terms: Subject['terms']) =>
  mayBeMistaken(terms.at(-2)?.ending)
    ? 'El titular ya tiene una póliza posterior, así que la baja de la anterior no se puede corregir.'
    : null;

/** Why the latest term's ending cannot be taken back, or null if it can. `task` is its refund. */
export function revocationProblem(
  { terms, membership }: Subject,
  task: Task | null,
  by: 'admin' | 'member',
  today: Day,
): string | null {
  const ending = terms.at(-1)?.ending;
  if (!ending) return laterTermProblem(terms) ?? 'La póliza no tiene ninguna baja.';
  if (ending.endsOn <= today && !mayBeMistaken(ending))
    return `La baja rige desde el ${formatDay(ending.endsOn)}, y ya no se puede dejar sin efecto.`;
  if (task && hasPaidAny(task))
    return 'El reintegro de esta baja ya se pagó, todo o en parte, así que no se puede dejar sin efecto.';
  if (by === 'admin') return null;
  if (ending.reason !== 'cancellation')
    return 'Esta baja solo puede dejarla sin efecto administración. Escríbanos.';
  return runningTerm(membership, today) ? null : 'Su póliza ya terminó. Puede volver a contratar.';
}

/** A request whose answer was an ending that is still to come. */
export const promisesEndingAfter = ({ status, effect }: MemberRequest, today: Day) =>
  status === 'done' && !!effect && 'endsOn' in effect && effect.endsOn > today;

/**
 * The task, marked as partly paid if money has gone back since it was opened. A task that was
 * waived, or that release 1.0.0 kept, does not note that itself.
 */
export function withReturnsSinceOpened(
  task: MemberRequest | null,
  ledger: readonly EntryWithRefunds[],
): MemberRequest | null {
  if (!task?.refund || task.status === 'discarded') return task;
  const { refund, requestedAt } = task;
  const wentBackSince = (entry: EntryWithRefunds) =>
    entry.kind === 'reversal'
      ? entry.reason === 'refund' &&
        entry.recordedAt > requestedAt &&
        entry.reverses !== refund.lostWith?.paymentId
      : refundedBeyondOvercharge(entry) > 0 &&
        entry.partialRefunds?.parts.some(({ recordedAt }) => recordedAt > requestedAt);
  const isPaid = ledger.some((entry) => entry.termId === refund.termId && wentBackSince(entry));
  return isPaid ? { ...task, refund: { ...refund, isPartlyPaid: true } } : task;
}
