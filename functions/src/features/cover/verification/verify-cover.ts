import {
  plainVerificationCode,
  verificationByCode,
} from '@cobijo/domain/cover/verification/verification';
import { collections } from '@cobijo/domain/registry/collections';
import { reservationPath } from '../../../core/stores/reservations';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { read } from '../../../platform/store';

/** Tells anyone who has the code of a card or a certificate whether that person is covered today. */
export const verifyCover: Operation<'verifyCover'> = {
  access: 'anyone',
  async run(context, { code }) {
    await limitRate(context, 'verificationsByAddress', context.address);
    const plain = plainVerificationCode(code);
    const holder = await read(context, reservationPath('verification', plain));
    const member = holder && (await read(context, collections.members.doc(holder.memberId)));
    return member && verificationByCode(member, plain, context.today);
  },
};
