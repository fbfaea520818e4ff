import { endingDayProblem } from '@cobijo/domain/cover/terms/ending-days';
import { endingFor, withEnding } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Ending } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { applyLedgerConsequences } from '../../../core/ledger/ledger-consequences';
import { closeCareCases, endAllCareBy } from '../../../core/stores/care-store';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { transact, type Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { trySyncSubscription } from '../../billing/cards/stop-debit';

/** Gives the latest term an ending that the caller has judged. */
export async function applyEnding(
  change: Change,
  member: Member,
  ending: Ending,
  details: { code?: string; note?: string },
): Promise<Member> {
  const termId = member.terms.length;
  change.audit('term-ended', member.id, { termId, ...ending, ...details });
  const terms = member.terms.map((term) => (term.id === termId ? withEnding(term, ending) : term));
  await updateMember(change, member.id, { terms });
  await applyLedgerConsequences(change, member.id);
  if (ending.reason === 'death') {
    // Whoever opens this login now is someone else. The holder's own carer stays, to see to claims.
    await endAllCareBy(change, member, 'death');
    await closeCareCases(change, member.id);
  }
  return loadMember(change, member.id);
}

/** `member` is as they were before the ending. */
export const tellOfEnding = (change: Change, member: Member, { endsOn }: Ending) =>
  queueMail(change, `${member.id}-${endsOn}-${change.at}`, member.email, {
    template: 'term-ended',
    memberId: member.id,
    termId: member.terms.length,
    endsOn,
    hadDebit: !!member.debit && member.debit.status !== 'cancelled',
  });

async function recordEnding(
  change: Change,
  member: Member,
  { reason, day, note }: OperationInput<'endTerm'>,
): Promise<Member> {
  const { term } = member.membership;
  const ending = endingFor(reason, day);
  const problem = term && endingDayProblem(reason, day, term, change.today);
  if (problem) throw invalidField('day', problem);
  const recorded = member.terms.at(-1)?.ending;
  // An ending never lengthens cover, so only an earlier one replaces another.
  if (recorded && recorded.endsOn <= ending.endsOn) return member;
  const runs = [change.today, ending.endsOn].some((on) => runningTerm(member.membership, on));
  if (!term || !runs)
    throw new Refusal('conflict', 'El titular no tiene una póliza vigente en esa fecha.');

  await tellOfEnding(change, member, ending);
  return applyEnding(change, member, ending, { note });
}

/** Ends a member's term from a day, stops its debit at once, and tells them. */
export const endTerm: Operation<'endTerm'> = {
  access: 'requests.handle',
  async run(context, input) {
    const ending = endingFor(input.reason, input.day);
    const { terms, debit } = await transact(context, async (change) =>
      recordEnding(change, await loadMember(change, input.memberId), input),
    );
    if (debit && debit.status !== 'cancelled')
      await trySyncSubscription(context, debit.subscriptionId);
    return { endsOn: (terms.at(-1)?.ending ?? ending).endsOn };
  },
};
