import { addMonths, monthOf } from '@cobijo/domain/shared/calendar/days';
import { SAMPLE_CBU } from '../stage/claims';
import type { Stage } from '../stage/stage';

/** Closing last month then leaves one remittance, ready to pay. The rates stay the marked samples. */
export async function playInsurerSettings(stage: Stage, owner: { uid: string }): Promise<void> {
  await stage.call({ ...owner, signedInAt: Date.now() / 1000 }, 'setInsurerAccount', {
    holderName: 'Aseguradora de Ejemplo S.A.',
    taxId: '30-99000100-2',
    cbu: SAMPLE_CBU,
  });
  await stage.call(owner, 'setSettledElsewhere', { through: monthOf(addMonths(stage.today, -2)) });
}
