import { separateHealth } from '@cobijo/domain/cover/health/separate-health';
import { queries } from '@cobijo/domain/registry/queries';
import { loadFamilyHealth } from '../../../core/stores/health-store';
import { loadMember } from '../../../core/stores/member-store';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';

/** Staff's only way to these facts. Every reading is logged, even of a file that holds nothing. */
export const readHealthFile: Operation<'readHealthFile'> = {
  access: 'health.review',
  run: (context, { memberId }) =>
    transact(context, async (change) => {
      const member = await loadMember(change, memberId);
      const saved = await loadFamilyHealth(change, memberId);
      const notes = await change.list(queries.healthNotesOf(memberId));
      change.audit('health-file-read', memberId);
      return {
        relatives: separateHealth(member, saved?.relatives, change.today).health,
        notes: notes.sort((a, b) => b.at.localeCompare(a.at)),
      };
    }),
};
