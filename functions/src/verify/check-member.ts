import { ledgerProblems } from '@cobijo/domain/billing/ledger/ledger-problems';
import { carriesHealth } from '@cobijo/domain/cover/health/separate-health';
import { withHealth } from '@cobijo/domain/cover/health/with-health';
import { holdsCuil } from '@cobijo/domain/membership/holds-cuil';
import { hasLogin } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';
import { hasInsuredRow, insuredRowOf } from '@cobijo/domain/producers/insured-row';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { keepHealthApart, loadFamilyHealth } from '../core/stores/health-store';
import { writeMember } from '../core/stores/member-store';
import { findUser } from '../platform/auth/auth-users';
import { stored } from '../platform/store';
import { withClaimSummaries } from './check-claims';
import { checkReferences } from './check-references';
import { checkRefunds } from './check-refunds';
import { checkTransfer } from './check-transfer';
import { CUIL_PREFIX, judgeCuilClaim } from './cuil-claim';
import { dayJudged, dueInTime, rederiveMember } from './rederive-member';
import type { Check, Review } from './review';

async function checkReservations(review: Review, member: Member): Promise<void> {
  const { id: memberId, cuil, membership, terms } = member;
  const ids = [
    `reference-${member.referenceCode}`,
    `verification-${member.verificationCode}`,
    ...[member, ...member.family].flatMap(({ cardCode }) =>
      cardCode ? [`verification-${cardCode}`] : [],
    ),
    ...terms.map(({ policyNumber }) => `policy-${policyNumber}`),
    ...(member.claims ?? []).map(({ number }) => `claim-${number}`),
    ...(holdsCuil(membership) && cuil ? [`${CUIL_PREFIX}${cuil}`] : []),
  ];
  await review.change.prefetch(ids.map((id) => collections.reservations.doc(id)));
  for (const id of ids) {
    const held = await review.change.get(collections.reservations.doc(id));
    if (held?.memberId === memberId) continue;
    if (
      !held ||
      (id.startsWith(CUIL_PREFIX) && (await judgeCuilClaim(review.change, held)) === 'stale')
    ) {
      await review.expect(collections.reservations, { ...stored(id), memberId });
    } else {
      const [kind = ''] = id.split('-');
      review.fault(collections.members.doc(memberId), `its ${kind} is held by ${held.memberId}`);
    }
  }
}

/** The login, the declarations and the subscription that the member names. */
async function checkNamedRecords(review: Review, member: Member): Promise<void> {
  const { change } = review;
  const path = collections.members.doc(member.id);
  const declarationIds = [
    member.declaration?.id,
    ...[...member.terms, ...member.family].map(({ declarationId }) => declarationId),
  ];
  const named = [
    ...[...new Set(declarationIds)].map((id) => id && collections.declarations(member.id).doc(id)),
    member.debit && collections.subscriptions.doc(member.debit.subscriptionId),
    member.producer && collections.producers.doc(member.producer.id),
    member.openOrderId && collections.orders.doc(member.openOrderId),
  ].filter((each): each is string => Boolean(each));
  await change.prefetch(named);
  for (const each of named)
    if (!(await change.get(each))) review.fault(path, `names ${each}, which is missing`);
  const login = await findUser(change.context, member.id);
  if (hasLogin(member) && !login) review.fault(path, 'has no login');
  if (!hasLogin(member) && login) review.fault(path, 'has a login, and no address for it');
}

/** Replays the ledger, and expects the member and their producer's row as they would be saved. */
export const checkMembers: Check<Member> = {
  from: collections.members,
  async inspect(review, member) {
    const { change } = review;
    const path = collections.members.doc(member.id);
    review.memberId = member.id;
    const [ledger, transfers] = await Promise.all([
      change.list(queries.ledgerOf(member.id)),
      change.list(queries.transfersOf(member.id)),
    ]);
    await checkNamedRecords(review, member);
    for (const transfer of transfers) await checkTransfer(review, transfer, ledger);
    await checkReferences(review, transfers);

    const ledgerIds = (member as Partial<Member>).ledgerIds ?? [];
    const problems = ledgerProblems(member.terms, ledger, ledgerIds);
    for (const problem of problems) review.fault(path, problem);
    // Rebuilding from a damaged ledger would take cover away, and hide the loss.
    if (problems.length > 0) return;
    await checkRefunds(review, member, ledger);

    const day = dayJudged(member, change.today);
    const listing = await withClaimSummaries(review, member);
    const expected = await rederiveMember(change, listing, { ledger, transfers }, day);
    const health = member.family.length > 0 ? await loadFamilyHealth(change, member.id) : null;
    if (!withHealth(member, health?.relatives).family.every(carriesHealth))
      review.fault(
        path,
        `has a relative who is missing from ${collections.familyHealth.doc(member.id)}`,
      );
    await review.expectAsSaved(day, (rehearsal) => {
      const saved = writeMember(rehearsal, keepHealthApart(rehearsal, expected, health));
      const reminderDue = dueInTime(member.reminderDue, saved.reminderDue, change.today);
      rehearsal.set(collections.members, { ...saved, reminderDue });
      // Asked for by name, so that a row which `writeMember` forgot is missed too.
      if (saved.producer && hasInsuredRow(saved))
        rehearsal.set(collections.insured(saved.producer.id), insuredRowOf(saved));
    });
    await checkReservations(review, expected);
  },
};
