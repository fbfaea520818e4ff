// The only writer of `carer` and `caresFor`, which must always agree.
import type { CareEnd } from '@cobijo/domain/people/carers/audit';
import type { Capacity } from '@cobijo/domain/people/carers/consent';
import type { CarerMail } from '@cobijo/domain/people/carers/mail';
import { isAbandoned, isLeftAlone } from '@cobijo/domain/people/carers/rules';
import { carerCopyOf, hasLogin, ownAddressOf } from '@cobijo/domain/people/members/care';
import type { Carer, Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { forwardToCarer } from '../../platform/mail/redirect-mail';
import { newId } from '../../platform/random';
import { stored } from '../../platform/store';
import { loadMember, updateMember } from './member-store';
import { queueUntoldRises } from './price-notice-mail';
import { draftRequest, requestIdOf, saveRequest } from './request-store';
import { loadLiveSubscription, markSubscriptionForSync } from './subscription-store';

type News = Extract<CarerMail, { template: 'care-news' }>;

export async function tellOfCare(
  change: Change,
  holder: Member,
  carer: Carer,
  event: News['event'],
  readers: News['reader'][],
): Promise<void> {
  const addresses = { holder: ownAddressOf(holder), carer: carer.email };
  const news = { template: 'care-news', memberId: holder.id, carerId: carer.id, event } as const;
  for (const reader of readers)
    if (addresses[reader]) await queueMail(change, newId(), addresses[reader], { ...news, reader });
}

async function deleteIfThere(change: Change, path: Parameters<Change['get']>[0]): Promise<void> {
  if (await change.get(path)) change.delete(path);
}

/** Someone can open the account again, so no invitation stands and staff have nothing to do. */
export async function closeCareCases(change: Change, memberId: string): Promise<void> {
  await deleteIfThere(change, collections.careInvitations.doc(memberId));
  await deleteIfThere(change, collections.unattendedHolders.doc(memberId));
}

/** Takes a holder off their carer's list. Their own record is the caller's to change or delete. */
export async function dropFromCarer(change: Change, { id, carer }: Member): Promise<void> {
  const record = carer && (await change.get(collections.members.doc(carer.id)));
  if (!record) return;
  const caresFor = (record.caresFor ?? []).filter((each) => each !== id);
  await updateMember(change, record.id, { caresFor });
}

/** Nobody goes on being charged for a policy that they can no longer see. */
async function stopCarersDebit(change: Change, holder: Member, carer: Carer): Promise<void> {
  const live = await loadLiveSubscription(change, holder);
  if (!live || live.stopReason) return;
  if (live.carerId !== carer.id && live.payerEmail !== carer.email) return;
  await markSubscriptionForSync(change, live, 'customer');
  change.audit('debit-stop-requested', holder.id, { subscriptionId: live.id });
}

/** Staff call a holder who has a policy. A mere sign-up is put up for erasure. */
async function seeToHolder(change: Change, holder: Member): Promise<void> {
  const { id: memberId } = holder;
  if (isLeftAlone(holder))
    change.set(collections.unattendedHolders, { ...stored(memberId), memberId, since: change.at });
  if (!isAbandoned(holder)) return;
  const open = await change.list(queries.requestsOfWith(memberId, 'open'));
  if (open.some(({ kind }) => kind === 'deletion')) return;
  const id = requestIdOf(memberId, 'abandoned', change.at);
  const request = await draftRequest(change, { id, kind: 'deletion', channel: 'office', memberId });
  saveRequest(change, { ...request, detail: 'Alta sin pagos, que se quedó sin nadie a cargo.' });
}

/** Ends the carer's access in this very transaction. It does nothing for a holder who has none. */
export async function endCareOf(change: Change, memberId: string, cause: CareEnd, note?: string) {
  const before = await loadMember(change, memberId);
  const { carer } = before;
  if (!carer) return;
  await dropFromCarer(change, before);
  const holder = await updateMember(change, memberId, { carer: null });
  change.audit('care-ended', memberId, { carerId: carer.id, cause, ...(note && { note }) });
  // Without a login, it was the carer who sent it, and it must not let them back in.
  if (!hasLogin(holder)) await deleteIfThere(change, collections.careInvitations.doc(memberId));
  await stopCarersDebit(change, holder, carer);
  const isGone = cause === 'death' || cause === 'erasure';
  await tellOfCare(change, holder, carer, 'ended', [
    ...(cause === 'replaced' ? [] : (['holder'] as const)),
    ...(isGone ? [] : (['carer'] as const)),
  ]);
  if (cause === 'replaced') return;
  await seeToHolder(change, holder);
  await queueUntoldRises(change, memberId);
}

/** For a carer who has died or is being erased. */
export async function endAllCareBy(change: Change, carer: Member, cause: 'death' | 'erasure') {
  for (const holderId of carer.caresFor ?? [])
    if (await change.get(collections.members.doc(holderId)))
      await endCareOf(change, holderId, cause);
}

/** `capacity` is given by someone who enrols the holder. Anyone else was invited. */
export async function startCare(
  change: Change,
  memberId: string,
  carerId: string,
  capacity?: Capacity,
): Promise<void> {
  await endCareOf(change, memberId, 'replaced');
  const { caresFor = [] } = await loadMember(change, carerId);
  const record = await updateMember(change, carerId, { caresFor: [...caresFor, memberId] });
  const carer = carerCopyOf(record, change.today);
  const holder = await updateMember(change, memberId, { carer });
  await closeCareCases(change, memberId);
  change.audit('care-started', memberId, { carerId, ...(capacity && { capacity }) });
  await tellOfCare(change, holder, carer, 'started', ['holder']);
  if (!hasLogin(holder)) await forwardToCarer(change, memberId, carer);
  await queueUntoldRises(change, memberId);
}
