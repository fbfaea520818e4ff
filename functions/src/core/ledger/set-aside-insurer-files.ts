import type { Term } from '@cobijo/domain/membership/types';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { monthOf } from '@cobijo/domain/shared/calendar/days';
import type { Change } from '../../platform/change';
import { updateMember } from '../stores/member-store';

/**
 * The insurer's files that a member already has for a new term's months speak of the earlier policy.
 * They go back to an admin, so that none is downloaded as the new policy's certificate.
 */
export async function setAsideInsurerFiles(
  change: Change,
  member: Member,
  opened: Term,
): Promise<void> {
  const files = Object.entries(member.insurerCertificates ?? {});
  const outdated = files.filter(([month]) => month >= monthOf(opened.startsOn));
  if (member.terms.length === 0 || outdated.length === 0) return;

  const candidates = [{ id: member.id, name: fullName(member), cuil: member.cuil }];
  for (const [month, id] of outdated) {
    const upload = await change.get(collections.certificateUploads.doc(id));
    if (upload?.status !== 'assigned') continue;
    const { holder: _holder, ...file } = upload;
    change.set(collections.certificateUploads, {
      ...file,
      status: 'waiting',
      cause: 'earlier-policy',
      candidates,
    });
    change.audit('certificate-removed', member.id, { month, upload: id });
  }
  const kept = files.filter((file) => !outdated.includes(file));
  await updateMember(change, member.id, { insurerCertificates: Object.fromEntries(kept) });
}
