import * as moves from '@cobijo/domain/cover/claims/member-moves';
import { payeeFrom, payeeFromCarer } from '@cobijo/domain/cover/claims/payee';
import { uidOf } from '../../../platform/access';
import { checkRecentSignIn } from '../../../platform/auth/recent-sign-in';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { changeClaim } from './change-claim';

async function changeOwn(
  context: Context,
  claimId: string,
  move: Parameters<typeof changeClaim>[3],
) {
  await limitRate(context, 'claimChangesByUser', uidOf(context));
  return changeClaim(context, 'member', claimId, move);
}

export const answerClaim: Operation<'answerClaim'> = {
  access: 'customer',
  run: (context, input) =>
    changeOwn(context, input.claimId, (claim, now) => moves.answer(claim, input, now)),
};

export const reportDischarge: Operation<'reportDischarge'> = {
  access: 'customer',
  run: (context, { claimId, dischargedOn }) =>
    changeOwn(context, claimId, (claim, now) => moves.reportDischarge(claim, dischargedOn, now)),
};

export const setClaimPayee: Operation<'setClaimPayee'> = {
  access: 'customer',
  run(context, input) {
    checkRecentSignIn(context);
    const payeeOf = context.holderId ? payeeFromCarer : payeeFrom;
    return changeOwn(context, input.claimId, (claim, now, { member }) =>
      moves.setPayee(claim, payeeOf(member, claim, input, now.on), now),
    );
  },
};

export const shareClaim: Operation<'shareClaim'> = {
  access: 'customer',
  run: (context, { claimId, isShared }) =>
    changeOwn(context, claimId, (claim) => ({ ...claim, isSharedWithProducer: isShared })),
};

export const askSecondLook: Operation<'askSecondLook'> = {
  access: 'customer',
  run: (context, { claimId, message }) =>
    changeOwn(context, claimId, (claim, now) => moves.askSecondLook(claim, message, now)),
};

export const withdrawClaim: Operation<'withdrawClaim'> = {
  access: 'customer',
  run: (context, { claimId }) => changeOwn(context, claimId, moves.withdraw),
};
