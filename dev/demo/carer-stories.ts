import { randomUUID } from 'node:crypto';
import { addDays, type Day } from '@cobijo/domain/shared/calendar/days';
import type { Caller } from '@cobijo/functions/platform/context';
import type { Services } from '@cobijo/functions/platform/services';
import { Customer } from '../stage/customer';
import { bornYearsAgo, sampleSignedForm } from '../stage/family';
import { sampleCuil, sampleDni } from '../stage/sample-people';
import { Stage } from '../stage/stage';
import { DEMO_ACCOUNTS } from './accounts';
import { passDays } from './pass-days';

/** Sample data: an invented daughter with no plan, whose mother's premium is about to fall due. */
export async function playCarer(
  services: Services,
  today: Day,
  admin: Caller,
  producerDni: string,
) {
  const stage = new Stage(services, addDays(today, -26));
  const lastName = 'Ibarra';
  const laura = await Customer.carer(stage, {
    firstName: 'Laura',
    lastName,
    email: DEMO_ACCOUNTS.carer,
    cuil: sampleCuil(sampleDni(800_011)),
  });
  const marta = await laura.enrol({
    lastName,
    cuil: sampleCuil(sampleDni(800_022)),
    birthDate: bornYearsAgo(70, stage.today),
    producerDni,
  });
  const form = { ...sampleSignedForm(laura), signedAs: 'consent' };
  await marta.call('signDeclaration', { requestId: randomUUID(), form });
  await marta.pay({}, admin);
  await passDays(marta, today);
}
