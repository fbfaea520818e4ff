import { SAMPLE_CBU } from '../stage/claims';
import type { Stage } from '../stage/stage';

/** So that each month's remittance can be paid. The rates stay the marked samples. */
export async function giveInsurerAccount(stage: Stage, owner: { uid: string }): Promise<void> {
  await stage.call({ ...owner, signedInAt: Date.now() / 1000 }, 'setInsurerAccount', {
    holderName: 'Aseguradora de Ejemplo S.A.',
    taxId: '30-99000100-2',
    cbu: SAMPLE_CBU,
  });
}
