import { isDeepStrictEqual } from 'node:util';
import { carerCopyOf, mayActFor } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';
import { hasInsuredRow, insuredRowOf } from '@cobijo/domain/producers/insured-row';
import { collections } from '@cobijo/domain/registry/collections';
import { withDerivedFields } from '@cobijo/domain/registry/derived-member-fields';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loginIdOf, notTheCarer, uidOf } from '../../platform/access';
import type { Change } from '../../platform/change';
import { keepHealthApart, loadFamilyHealth } from './health-store';

export const noSuchMember = () => new Refusal('not-found', 'No encontramos a ese titular.');

export async function loadMember(change: Change, memberId: string): Promise<Member> {
  const member = await change.get(collections.members.doc(memberId));
  if (!member) throw noSuchMember();
  return member;
}

/** The holder whom the call is about. A user with no profile can only finish registering. */
export async function loadCaller(change: Change): Promise<Member> {
  const { context } = change;
  const member = await change.get(collections.members.doc(uidOf(context)));
  // Asked again under the lock, so that nothing a carer began is saved after their removal.
  if (context.holderId && !(member && mayActFor(loginIdOf(context), member))) throw notTheCarer();
  if (!member) throw new Refusal('forbidden', 'Complete sus datos para continuar.');
  return member;
}

/** Writes a whole member: a new one, or one being repaired. Anything else is `updateMember`. */
export function writeMember(change: Change, draft: Member): Member {
  const member = withDerivedFields(draft, change.today);
  change.set(collections.members, member);
  if (!member.producer) return member;
  const rows = collections.insured(member.producer.id);
  if (hasInsuredRow(member)) change.set(rows, insuredRowOf(member));
  else change.delete(rows.doc(member.id));
  return member;
}

/** A carer's new name, address or phone reaches the holders whom they care for. */
async function updateCarerCopies(change: Change, before: Member, after: Member): Promise<void> {
  const { caresFor = [] } = after;
  const copyOf = (member: Member) => carerCopyOf(member, change.today);
  if (caresFor.length === 0 || isDeepStrictEqual(copyOf(before), copyOf(after))) return;
  for (const holderId of caresFor) {
    const holder = await change.get(collections.members.doc(holderId));
    if (holder?.carer?.id === after.id)
      writeMember(change, { ...holder, carer: carerCopyOf(after, holder.carer.since) });
  }
}

/** Only the fields that change. A whole member does not compile, since it could be a stale copy. */
export type MemberEdit = Partial<Omit<Member, 'id'>> & { id?: never };

/**
 * Changes a member and saves them, with all that is derived from them. The edit applies to the
 * member as this transaction last left them, so no step can undo an earlier one.
 */
export async function updateMember(
  change: Change,
  memberId: string,
  edit: MemberEdit,
): Promise<Member> {
  const member = await loadMember(change, memberId);
  const edited = { ...member, ...edit, id: memberId };
  await updateCarerCopies(change, member, edited);
  const hasFamily = member.family.length > 0 || edited.family.length > 0;
  const health = hasFamily ? await loadFamilyHealth(change, memberId) : null;
  return writeMember(change, keepHealthApart(change, edited, health));
}

/** Saves a member as they are, which brings their derived fields up to today. */
export const refreshMember = (change: Change, memberId: string) =>
  updateMember(change, memberId, {});

/** Notes that a payment awaits a verdict, or no longer does. */
export async function markInReview(
  change: Change,
  memberId: string,
  source: string,
  isInReview: boolean,
): Promise<void> {
  const { paymentsInReview } = await loadMember(change, memberId);
  const others = paymentsInReview.filter((each) => each !== source);
  await updateMember(change, memberId, {
    paymentsInReview: isInReview ? [...others, source] : others,
  });
}
