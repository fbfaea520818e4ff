import { STEP_EVENTS } from '@cobijo/domain/cover/claims/audit';
import { accountToPay } from '@cobijo/domain/cover/claims/payee';
import { unpaidInstalments } from '@cobijo/domain/cover/claims/progress';
import type { Claim, Instalment } from '@cobijo/domain/cover/claims/records';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Change } from '../../platform/change';
import { queueFirstMail } from '../../platform/mail/queue-mail';
import { cancelPayout, owe, type Debt } from '../stores/payout-store';

function logChanges(change: Change, before: Claim | null, claim: Claim): void {
  const steps = claim.steps.slice(before?.steps.length ?? 0);
  const events = steps.map(({ kind }) => STEP_EVENTS[kind]);
  if (claim.documents.length > (before?.documents.length ?? 0)) events.push('claim-updated');
  if (!!claim.flag !== !!before?.flag)
    events.push(claim.flag ? 'claim-flagged' : 'claim-flag-resolved');
  if (claim.isSharedWithProducer !== !!before?.isSharedWithProducer)
    events.push(claim.isSharedWithProducer ? 'claim-shared' : 'claim-unshared');
  const about = { claimId: claim.id, number: claim.number };
  for (const event of new Set(events)) {
    if (event === 'claim-accepted-by-silence') change.auditAsSystem(event, claim.memberId, about);
    else if (event) change.audit(event, claim.memberId, about);
  }
}

function tellMember(change: Change, member: Member, before: Claim | null, claim: Claim): void {
  for (let step = before?.steps.length ?? 0; step < claim.steps.length; step++) {
    // An answer that completes the proof is one piece of news.
    if (claim.steps[step]?.kind === 'answered' && claim.steps[step + 1]?.kind === 'proof-arrived')
      continue;
    const news = { template: 'claim-news', memberId: member.id, claimId: claim.id, step } as const;
    queueFirstMail(change, `${claim.id}-${step}`, member.email, news);
  }
}

/** All that treasury learns of an instalment. */
export const debtOf = (claim: Claim, { part, amount, dueOn }: Instalment): Debt => ({
  source: { kind: 'claim', id: claim.id, part },
  sourceNumber: claim.number,
  memberId: claim.memberId,
  name: claim.holderName,
  amount,
  dueOn,
  account: accountToPay(claim),
  ...(claim.payee?.staffId && { accountEnteredBy: claim.payee.staffId }),
  isUnderReview: claim.flag !== null,
});

async function keepPayouts(change: Change, before: Claim | null, claim: Claim): Promise<void> {
  for (const { part } of before?.instalments ?? [])
    if (!claim.instalments.some((each) => each.part === part))
      await cancelPayout(change, { kind: 'claim', id: claim.id, part });
  const { caller } = change.context;
  for (const instalment of unpaidInstalments(claim)) {
    // Only a reviewer sets an amount, and `owe` keeps this only for a payout that it opens.
    const acceptedBy = typeof caller === 'string' ? [] : [caller.uid];
    await owe(change, { ...debtOf(claim, instalment), acceptedBy });
  }
}

/** The audit entries, e-mails and payouts that follow from a change, whichever operation made it. */
export async function applyClaimConsequences(
  change: Change,
  member: Member,
  before: Claim | null,
  claim: Claim,
): Promise<void> {
  logChanges(change, before, claim);
  tellMember(change, member, before, claim);
  await keepPayouts(change, before, claim);
}
