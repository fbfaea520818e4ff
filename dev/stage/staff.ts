import { randomUUID } from 'node:crypto';
import type { StaffRole } from '@cobijo/domain/people/staff/records';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { rateDigits } from '@cobijo/domain/shared/rate';
import { collections } from '@cobijo/domain/registry/collections';
import type { Producer } from '@cobijo/domain/producers/records';
import { DEMO_PASSWORD } from '../demo/accounts';
import { CAPTCHA_TOKEN_PREFIX } from '../sandbox/credentials';
import { sampleDni, sampleEmail } from './sample-people';
import type { Stage } from './stage';

export interface Login {
  uid: string;
  email: string;
  password: string;
}

export async function addStaff(
  stage: Stage,
  roles: StaffRole[],
  email = sampleEmail('equipo'),
): Promise<Login> {
  const { uid } = await stage.call('system', 'grantAdmin', { email, roles });
  await stage.services.auth.updateUser(uid, { password: DEMO_PASSWORD });
  return { uid, email, password: DEMO_PASSWORD };
}

export const addAdmin = (stage: Stage, email = sampleEmail('admin')) =>
  addStaff(stage, ['owner'], email);

type Details = Pick<
  Producer,
  | 'firstName'
  | 'lastName'
  | 'email'
  | 'phone'
  | 'broker'
  | 'dni'
  | 'licence'
  | 'status'
  | 'commissionRate'
>;

export const sampleApplication = (overrides: Partial<OperationInput<'registerProducer'>> = {}) => ({
  firstName: 'Marta',
  lastName: 'Quiroga',
  email: sampleEmail('productor'),
  password: DEMO_PASSWORD,
  phone: '+5491155550150',
  broker: 'Organización de Ejemplo',
  dni: sampleDni(),
  licence: '99001',
  captchaToken: `${CAPTCHA_TOKEN_PREFIX}${randomUUID()}`,
  requestId: randomUUID(),
  ...overrides,
});

/** Signs up, confirms their e-mail and is reviewed until they have the status asked for. */
export async function addProducer(
  stage: Stage,
  { status = 'approved', commissionRate = 1000, ...details }: Partial<Details> = {},
): Promise<Login & Producer> {
  const application = sampleApplication(details);
  const { uid } = await stage.call('visitor', 'registerProducer', application);
  await stage.services.auth.updateUser(uid, { emailVerified: true });
  const verdict = { ...application, producerId: uid, revision: 0, note: 'Motivo de ejemplo' };
  if (status === 'rejected') await stage.call('system', 'rejectProducer', verdict);
  else if (status !== 'pending')
    await stage.call('system', 'approveProducer', { ...verdict, rate: rateDigits(commissionRate) });
  if (status === 'suspended')
    await stage.call('system', 'suspendProducer', { ...verdict, revision: 1 });
  return { ...(await stage.get(collections.producers.doc(uid))), uid, password: DEMO_PASSWORD };
}
