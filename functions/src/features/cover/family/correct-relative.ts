import { isDeepStrictEqual } from 'node:util';
import { correctionRefusal, insuresAnew } from '@cobijo/domain/cover/family/correction';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { wasEdited, withEdits } from '@cobijo/domain/shared/schema/edits';
import { addHealthNote } from '../../../core/stores/health-store';
import { callerMay } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { checkNotInsuredElsewhere, loadRelative, saveRelative } from './relative-store';

/** Fixes a relative's details, keeping their entry day. The audit entry holds none of them. */
export const correctRelative: Operation<'correctRelative'> = {
  access: ['members.edit', 'health.review'],
  async run(context, { memberId, relativeId, note, ...input }) {
    const seesHealth = await callerMay(context, 'health.review');
    const statesDisability = wasEdited(input, 'isTotallyDisabled');
    // A call that names no edited fields has `false` here by default, which asks for nothing.
    if (!seesHealth && statesDisability && (input.isTotallyDisabled || input.editedFields))
      throw new Refusal('forbidden', 'Solo Auditoría médica puede cambiar un dato de salud.');
    return transact(context, async (change) => {
      // Anyone else is judged without the health facts, so that no answer gives them away.
      const { member, relative } = await loadRelative(change, { memberId, relativeId }, seesHealth);
      const { firstName, lastName, cuil, birthDate } = relative;
      const corrected = {
        ...relative,
        ...withEdits({ firstName, lastName, cuil, birthDate }, input),
      };
      if (seesHealth && statesDisability)
        corrected.isTotallyDisabled = relative.relation === 'child' && input.isTotallyDisabled;
      // A call that sends no phone leaves it as it is, and an empty one removes it.
      if (input.phone !== undefined && wasEdited(input, 'phone')) {
        if (input.phone) corrected.phone = input.phone;
        else delete corrected.phone;
      }
      if (isDeepStrictEqual(corrected, relative)) return null;
      const correction = { before: relative, after: corrected };
      const refusal = correctionRefusal(member, correction, change.today);
      if (refusal) throw refusal;
      if (insuresAnew(member, correction, change.today))
        await checkNotInsuredElsewhere(change, member, corrected.cuil);
      await saveRelative(change, member, corrected);
      change.audit('relative-corrected', memberId, { relativeId });
      addHealthNote(change, { memberId, action: 'relative-corrected', relativeId, text: note });
      return null;
    });
  },
};
