import { collections } from '@cobijo/domain/registry/collections';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { notTheirClient } from '../list-client-payments';
import { saveLeadNote } from './save-lead-note';

export const noteLead: Operation<'noteLead'> = {
  access: 'producer',
  async run(context, { memberId, note }) {
    const producerId = uidOf(context);
    await limitRate(context, 'notesByUser', producerId);
    return transact(context, async (change) => {
      if (!(await change.get(collections.insured(producerId).doc(memberId))))
        throw notTheirClient();
      saveLeadNote(change, producerId, memberId, note);
      return null;
    });
  },
};
