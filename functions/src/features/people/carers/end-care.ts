import { endCareOf } from '../../../core/stores/care-store';
import { loadCaller, loadMember } from '../../../core/stores/member-store';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';

/** The holder removes their carer, or the carer steps down. */
export const endCare: Operation<'endCare'> = {
  access: 'customer',
  run: (context, { carerId }) =>
    transact(context, async (change) => {
      const { id, carer } = await loadCaller(change);
      if (carer?.id === carerId) await endCareOf(change, id, context.holderId ? 'carer' : 'holder');
      return null;
    }),
};

export const removeCarer: Operation<'removeCarer'> = {
  access: 'members.edit',
  run: (context, { memberId, carerId, note }) =>
    transact(context, async (change) => {
      const { carer } = await loadMember(change, memberId);
      if (carer?.id === carerId) await endCareOf(change, memberId, 'staff', note);
      return null;
    }),
};
