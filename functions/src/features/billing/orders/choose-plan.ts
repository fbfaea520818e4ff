import { isSameChoice } from '@cobijo/domain/billing/orders/quote';
import { updateMember, loadCaller } from '../../../core/stores/member-store';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';

/** Remembers what the buyer is looking at. It prices nothing and grants nothing. */
export const choosePlan: Operation<'choosePlan'> = {
  access: 'customer',
  run: (context, choice) =>
    transact(context, async (change) => {
      const member = await loadCaller(change);
      if (!member.choice || !isSameChoice(member.choice, choice))
        await updateMember(change, member.id, { choice });
      return null;
    }),
};
