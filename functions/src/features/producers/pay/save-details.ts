import { fullName } from '@cobijo/domain/people/members/records';
import { withEdits } from '@cobijo/domain/shared/schema/edits';
import { updateBalance } from '../../../core/stores/producer-balance-store';
import { uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import type { Operation } from '../../../platform/operation';
import { limitRate } from '../../../platform/rate-limit';
import { aboutProducer, loadProducer, saveProducer } from '../producer-store';
import { updateClients } from '../update-clients';

const FIELDS = [
  ['firstName', 'Nombre'],
  ['lastName', 'Apellido'],
  ['phone', 'Teléfono'],
  ['broker', 'Broker'],
] as const;

/** The DNI, the matrícula and the e-mail were checked by staff, so they are not among these. */
export const saveProducerDetails: Operation<'saveProducerDetails'> = {
  access: 'producer',
  async run(context, input) {
    const uid = uidOf(context);
    await limitRate(context, 'profileChangesByUser', uid);
    await transact(context, async (change) => {
      const before = await loadProducer(change, uid);
      const { firstName, lastName, phone, broker } = before;
      const after = { ...before, ...withEdits({ firstName, lastName, phone, broker }, input) };
      const changes = FIELDS.filter(([field]) => after[field] !== before[field])
        .map(([field, label]) => `${label}: de ${before[field]} a ${after[field]}`)
        .join('. ');
      if (!changes) return;
      saveProducer(change, after);
      await updateBalance(change, uid, { name: fullName(after) });
      change.audit('producer-details-changed', null, { ...aboutProducer(after), changes });
    });
    // Also when nothing changed, so that a repeat finishes a call that was cut short.
    await updateClients(context, uid);
    return null;
  },
};
