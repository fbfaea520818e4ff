import { endingFor } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Ending } from '@cobijo/domain/membership/types';
import type { Member } from '@cobijo/domain/people/members/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { applyLedgerConsequences } from '../../../core/ledger/ledger-consequences';
import { loadMember, updateMember } from '../../../core/stores/member-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { trySyncSubscription } from '../../billing/cards/stop-debit';

/** Gives the latest term an ending that the caller has judged. */
export async function applyEnding(
  change: Change,
  member: Member,
  ending: Ending,
  details: { code: string } | { note: string },
): Promise<Member> {
  const termId = member.terms.length;
  change.audit('term-ended', member.id, { termId, ...ending, ...details });
  const terms = member.terms.map((term) => (term.id === termId ? { ...term, ending } : term));
  await updateMember(change, member.id, { terms });
  await applyLedgerConsequences(change, member.id);
  return loadMember(change, member.id);
}

async function recordEnding(
  change: Change,
  member: Member,
  ending: Ending,
  note: string,
): Promise<Member> {
  const last = member.terms.at(-1);
  // An ending never lengthens cover, so only an earlier one replaces another.
  if (last?.ending && last.ending.endsOn <= ending.endsOn) return member;
  const runs = [change.today, ending.endsOn].some((on) => runningTerm(member.membership, on));
  if (!last || !runs)
    throw new Refusal('conflict', 'El titular no tiene una póliza vigente en esa fecha.');

  if (ending.endsOn < last.startsOn) {
    throw invalidField(
      'day',
      `La póliza empezó el ${formatDay(last.startsOn)}: la baja no puede ser anterior.`,
    );
  }

  return applyEnding(change, member, ending, { note });
}

/** Ends a member's term from a day, and stops its debit at once. */
export const endTerm: Operation<'endTerm'> = {
  access: 'admin',
  async run(context, { memberId, reason, day, note }) {
    const ending = endingFor(reason, day);
    const { terms, debit } = await transact(context, async (change) =>
      recordEnding(change, await loadMember(change, memberId), ending, note),
    );
    if (debit && debit.status !== 'cancelled')
      await trySyncSubscription(context, debit.subscriptionId);
    return { endsOn: (terms.at(-1)?.ending ?? ending).endsOn };
  },
};
