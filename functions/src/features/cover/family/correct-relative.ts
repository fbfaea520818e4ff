import { isDeepStrictEqual } from 'node:util';
import { correctionRefusal, insuresAnew } from '@cobijo/domain/cover/family/correction';
import { withEdits } from '@cobijo/domain/shared/schema/edits';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { checkNotInsuredElsewhere, loadRelative, saveRelative } from './relative-store';

/** Fixes a relative's details, keeping their entry day. The audit entry holds none of them. */
export const correctRelative: Operation<'correctRelative'> = {
  access: 'members.edit',
  run: (context, { memberId, relativeId, note, ...input }) =>
    transact(context, async (change) => {
      const { member, relative } = await loadRelative(change, { memberId, relativeId });
      const { firstName, lastName, cuil, birthDate, isTotallyDisabled } = relative;
      const details = withEdits({ firstName, lastName, cuil, birthDate, isTotallyDisabled }, input);
      const corrected = {
        ...relative,
        ...details,
        isTotallyDisabled: relative.relation === 'child' && details.isTotallyDisabled,
      };
      if (isDeepStrictEqual(corrected, relative)) return null;
      const correction = { before: relative, after: corrected };
      const refusal = correctionRefusal(member, correction, change.today);
      if (refusal) throw refusal;
      if (insuresAnew(member, correction, change.today))
        await checkNotInsuredElsewhere(change, member, details.cuil);
      await saveRelative(change, member, corrected);
      change.audit('relative-corrected', memberId, { relativeId, note });
      return null;
    }),
};
