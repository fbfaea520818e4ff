import {
  plainVerificationCode,
  verificationOf,
} from '@cobijo/domain/cover/verification/verification';
import { collections } from '@cobijo/domain/registry/collections';
import { reservationPath } from '../../../core/stores/reservations';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';

/** Tells anyone who has a member's code whether that person is covered today. */
export const verifyCover: Operation<'verifyCover'> = {
  access: 'anyone',
  async run(context, { code }) {
    await limitRate(context, 'verificationsByAddress', context.address);
    const holder = await read(
      context,
      reservationPath('verification', plainVerificationCode(code)),
    );
    const member = holder && (await read(context, collections.members.doc(holder.memberId)));
    return member && verificationOf(member, context.today);
  },
};
