import { FAMILY } from '@cobijo/domain/catalogue/policy';
import { ageEndOf, awaitingApproval } from '@cobijo/domain/cover/family/family-cover';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Relative } from '@cobijo/domain/people/members/relative';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { reserveVerificationCode } from '../../../core/stores/reservations';
import { followRelativeReviews } from '../../../core/stores/entry-review-store';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { checkNotInsuredElsewhere, loadRelative, saveRelative, tellHolder } from './relative-store';

/** Whether the verdict is still to be given. Refuses one that would undo another admin's. */
function isUndecided({ status }: Relative, verdict: Relative['status']): boolean {
  if (status === 'pending' || status === verdict) return status === 'pending';
  const given = status === 'approved' ? 'aprobado' : 'rechazado';
  throw new Refusal('conflict', `Este pedido ya fue ${given}.`);
}

interface RelativeIds {
  memberId: string;
  relativeId: string;
}

/** Takes the member with their health facts. A refusal may name another holder. */
export async function checkAdmissible(
  change: Change,
  { member, relative }: { member: Member; relative: Relative },
): Promise<void> {
  if (!awaitingApproval(member, change.today).includes(relative))
    throw new Refusal('conflict', 'La póliza de este pedido no está vigente hoy.');
  const ageEnd = ageEndOf(relative);
  if (ageEnd && ageEnd <= change.today) {
    throw new Refusal(
      'conflict',
      `Ya terminó el mes en que cumplió ${FAMILY.childAgeLimit} años: no tendría cobertura.`,
    );
  }
  await checkNotInsuredElsewhere(change, member, relative.cuil);
}

/** Cover and waiting periods start today. */
export async function admitRelative(change: Change, ids: RelativeIds): Promise<null> {
  const { member, relative } = await loadRelative(change, ids, true);
  if (!isUndecided(relative, 'approved')) return null;
  await checkAdmissible(change, { member, relative });
  await saveRelative(change, member, {
    ...relative,
    status: 'approved',
    enteredOn: change.today,
    cardCode: await reserveVerificationCode(change, member.id),
  });
  await followRelativeReviews(change, member.id, [relative]);
  change.audit('relative-approved', member.id, { relativeId: relative.id });
  await tellHolder(change, member, 'relative-approved', relative);
  return null;
}

/** The reason may speak of health, so it goes to neither the audit log nor the e-mail. */
export async function turnDownRelative(change: Change, ids: RelativeIds, reason: string) {
  const { member, relative } = await loadRelative(change, ids);
  if (!isUndecided(relative, 'rejected')) return null;
  await saveRelative(change, member, { ...relative, status: 'rejected', rejectionReason: reason });
  await followRelativeReviews(change, member.id, [relative]);
  change.audit('relative-rejected', member.id, { relativeId: relative.id });
  await tellHolder(change, member, 'relative-rejected', relative);
  return null;
}

export const approveRelative: Operation<'approveRelative'> = {
  access: 'health.review',
  run: (context, ids) => transact(context, (change) => admitRelative(change, ids)),
};

export const rejectRelative: Operation<'rejectRelative'> = {
  access: 'health.review',
  run: (context, { reason, ...ids }) =>
    transact(context, (change) => turnDownRelative(change, ids, reason)),
};
