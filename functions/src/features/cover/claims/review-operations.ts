import { factsOf } from '@cobijo/domain/cover/claims/claim-types';
import { setPayee } from '@cobijo/domain/cover/claims/member-moves';
import { declarationIdFor, personNameOf } from '@cobijo/domain/cover/claims/new-claim';
import { payeeFrom } from '@cobijo/domain/cover/claims/payee';
import { withNewsRead } from '@cobijo/domain/cover/claims/progress';
import * as moves from '@cobijo/domain/cover/claims/review-moves';
import { saveClaimCase } from '../../../core/claims/claim-case';
import { checkRecentSignIn } from '../../../platform/auth/recent-sign-in';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { changeClaim, loadClaim } from './change-claim';

const staffIdOf = ({ caller }: Context) =>
  typeof caller === 'string' ? {} : { staffId: caller.uid };

export const openClaim: Operation<'openClaim'> = {
  access: 'health.review',
  run: (context, { claimId }) =>
    transact(context, async (change) => {
      const { claim, claimCase } = await loadClaim(change, 'staff', claimId);
      await saveClaimCase(change, claimCase, withNewsRead(claim));
      change.audit('claim-read', claim.memberId, { claimId, number: claim.number });
      return { declarationId: declarationIdFor(claimCase.member, claim) };
    }),
};

export const decideClaim: Operation<'decideClaim'> = {
  access: 'health.review',
  run: (context, input) =>
    changeClaim(context, 'staff', input.claimId, (claim, now) => moves.decide(claim, input, now)),
};

export const requestClaimProof: Operation<'requestClaimProof'> = {
  access: 'health.review',
  run: (context, input) =>
    changeClaim(context, 'staff', input.claimId, (claim, now) =>
      moves.requestProof(claim, input, now),
    ),
};

export const addClaimInstalment: Operation<'addClaimInstalment'> = {
  access: 'health.review',
  run: (context, input) =>
    changeClaim(context, 'staff', input.claimId, (claim, now) =>
      moves.addInstalment(claim, input, now),
    ),
};

export const answerSecondLook: Operation<'answerSecondLook'> = {
  access: 'health.review',
  run: (context, input) =>
    changeClaim(context, 'staff', input.claimId, (claim, now) =>
      moves.answerSecondLook(claim, input, now),
    ),
};

export const correctClaim: Operation<'correctClaim'> = {
  access: 'health.review',
  run: (context, { claimId, reason, ...given }) =>
    changeClaim(context, 'staff', claimId, (claim, now, { member }) => {
      const personName = personNameOf(member, given.personId);
      return moves.correct(claim, { facts: factsOf(given), personName, reason }, now);
    }),
};

export const recordClaimPayee: Operation<'recordClaimPayee'> = {
  access: 'health.review',
  run(context, input) {
    checkRecentSignIn(context);
    return changeClaim(context, 'staff', input.claimId, (claim, now, { member }) =>
      setPayee(
        claim,
        { ...payeeFrom(member, claim, input, now.on), approval: 'approved', ...staffIdOf(context) },
        now,
      ),
    );
  },
};

export const reviewClaimPayee: Operation<'reviewClaimPayee'> = {
  access: 'health.review',
  run: (context, input) =>
    changeClaim(context, 'staff', input.claimId, (claim, now) => {
      const reviewed = moves.reviewPayee(claim, input, now);
      if (reviewed === claim || !reviewed.payee) return reviewed;
      return { ...reviewed, payee: { ...reviewed.payee, ...staffIdOf(context) } };
    }),
};

export const resolveClaimFlag: Operation<'resolveClaimFlag'> = {
  access: 'health.review',
  run: (context, input) =>
    changeClaim(context, 'staff', input.claimId, (claim, now) =>
      moves.resolveFlag(claim, input, now),
    ),
};
