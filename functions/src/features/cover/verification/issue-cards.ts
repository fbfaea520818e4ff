import { loadCaller, updateMember } from '../../../core/stores/member-store';
import { reserveVerificationCode } from '../../../core/stores/reservations';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';

/**
 * Gives a card's code to each of the caller's insured people who lacks one, as all those stored by
 * release 1.0.0 do. The account calls it by itself. A code, once given, never changes.
 */
export const issueCards: Operation<'issueCards'> = {
  access: 'customer',
  run: (context) =>
    transact(context, async (change) => {
      const member = await loadCaller(change);
      const lacking = member.family.filter(({ enteredOn, cardCode }) => enteredOn && !cardCode);
      if (member.cardCode && lacking.length === 0) return null;
      const newCode = () => reserveVerificationCode(change, member.id);
      const family = await Promise.all(
        member.family.map(async (relative) =>
          lacking.includes(relative) ? { ...relative, cardCode: await newCode() } : relative,
        ),
      );
      await updateMember(change, member.id, {
        cardCode: member.cardCode ?? (await newCode()),
        family,
      });
      return null;
    }),
};
