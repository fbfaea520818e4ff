import { isDeepStrictEqual } from 'node:util';
import { carerCopyOf } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Check } from './review';

const { members } = collections;

/** A holder and their carer name each other. Who has access is never guessed, so none is repaired. */
export const checkCare: Check<Member> = {
  from: members,
  async inspect(review, { id, carer, caresFor = [] }) {
    const { change } = review;
    const path = members.doc(id);
    for (const holderId of caresFor) {
      if ((await change.get(members.doc(holderId)))?.carer?.id !== id)
        review.fault(path, `cares for ${members.doc(holderId)}, which does not say so`);
    }
    if (!carer) return;
    const record = await change.get(members.doc(carer.id));
    if (!record?.caresFor?.includes(id))
      review.fault(path, `names the carer ${members.doc(carer.id)}, which does not say so`);
    else if (!isDeepStrictEqual(carer, carerCopyOf(record, carer.since)))
      review.fault(path, 'has an outdated copy of its carer');
  },
};
