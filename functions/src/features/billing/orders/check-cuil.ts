import { needsDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { holdsCuil } from '@cobijo/domain/membership/holds-cuil';
import type { Member } from '@cobijo/domain/people/members/records';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadCaller } from '../../../core/stores/member-store';
import { reservationPath } from '../../../core/stores/reservations';
import { loginIdOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { checkRateLeft, limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';

/**
 * Stops a buyer whose money would be held because another account has paid under their CUIL. The
 * buyer may be a stranger, so the answer says nothing of that account, nor that it has a policy.
 */
export async function checkCuilIsFree(context: Context, member: Member): Promise<void> {
  if (member.cuil === '' || holdsCuil(member.membership)) return;
  const limits = [
    // By the login, or each holder whom a carer adds would bring ten more tries.
    ['takenCuilsByUser', context.holderId ? loginIdOf(context) : member.id],
    ['takenCuilsByAddress', context.address],
  ] as const;
  // Past a limit a free CUIL is refused too, or the two answers would still tell them apart.
  const [reservation] = await Promise.all([
    read(context, reservationPath('cuil', member.cuil)),
    ...limits.map(([name, key]) => checkRateLeft(context, name, key)),
  ]);
  if (!reservation || reservation.memberId === member.id) return;
  await Promise.all(limits.map(([name, key]) => limitRate(context, name, key)));
  const advice = context.holderId
    ? `Si ${member.firstName} ya tuvo una cuenta con nosotros, puede invitarlo a usted desde ella.`
    : 'Si ya tuvo una cuenta con nosotros, ingrese con ella.';
  const message =
    `No podemos continuar la compra con este CUIL desde esta cuenta. ${advice} ` +
    `Si no, o si ya pagó, escriba a ${context.settings.emails.support}.`;
  throw new Refusal('conflict', message, { cuil: message });
}

/** Lets a screen stop before it shows a way of paying. It answers no sooner than an order would. */
export const checkCuil: Operation<'checkCuil'> = {
  access: 'customer',
  async run(context) {
    const member = await transact(context, loadCaller);
    if (!needsDeclaration(member, context.today)) await checkCuilIsFree(context, member);
    return null;
  },
};
