import { factsOf } from '@cobijo/domain/cover/claims/claim-types';
import { firstDecisionDue } from '@cobijo/domain/cover/claims/clocks';
import { checkRoomForClaim, newClaim } from '@cobijo/domain/cover/claims/new-claim';
import type { Member } from '@cobijo/domain/people/members/records';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { newClaimNumber } from '@cobijo/domain/shared/identifiers/codes';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { saveClaimCase } from '../../../core/claims/claim-case';
import { loadClaimCase } from '../../../core/ledger/review-claims';
import { loadCaller, loadMember } from '../../../core/stores/member-store';
import { reserveCode } from '../../../core/stores/reservations';
import { uidOf } from '../../../platform/access';
import { transact, type Change } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { sha256 } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { momentOf, type Actor } from './change-claim';

type Report = OperationInput<'reportClaim'> &
  Pick<OperationInput<'fileClaim'>, 'reportedOn' | 'confirmsSilence'>;

async function takeReport(change: Change, by: Actor, member: Member, report: Report) {
  const id = sha256(`claim:${member.id}:${report.requestId}`).slice(0, 20);
  const repeated = member.claims?.find((claim) => claim.id === id);
  if (repeated) {
    const { number, reportedOn, decisionDue } = repeated;
    return { claimId: id, number, reportedOn, decisionDue };
  }
  checkRoomForClaim(member.claims);
  const { reportedOn = change.today, description, lateReason, isSharedWithProducer } = report;
  const decisionDue = firstDecisionDue(reportedOn);
  if (decisionDue < change.today && !report.confirmsSilence)
    throw invalidField(
      'confirmsSilence',
      `Con esa fecha, el plazo para decidir venció el ${formatDay(decisionDue)} y el siniestro queda aceptado por silencio. Revise la fecha o confírmela`,
    );
  const claimCase = await loadClaimCase(change, member);
  const number = await reserveCode(change, 'claim', newClaimNumber, member.id);
  const notice = { id, number, reportedOn, description, lateReason, isSharedWithProducer };
  const claim = newClaim(
    member,
    { ...notice, facts: factsOf(report) },
    claimCase.setting,
    momentOf(change, by),
  );
  await saveClaimCase(change, claimCase, claim);
  return { claimId: id, number, reportedOn, decisionDue };
}

export const reportClaim: Operation<'reportClaim'> = {
  access: 'customer',
  async run(context, report) {
    await limitRate(context, 'claimsByUser', uidOf(context));
    return transact(context, async (change) =>
      takeReport(change, 'member', await loadCaller(change), report),
    );
  },
};

/** Its answer holds nothing of the assessment, since support may not read a claim. */
export const fileClaim: Operation<'fileClaim'> = {
  access: ['requests.handle', 'health.review'],
  run: (context, { memberId, ...report }) =>
    transact(context, async (change) =>
      takeReport(change, 'staff', await loadMember(change, memberId), report),
    ),
};
