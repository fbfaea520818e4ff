import { bornYearsAgo, insureRelative, requestRelative } from '../stage/family';
import { sampleCuil, sampleDni } from '../stage/sample-people';
import type { Scene } from './stories';

/** Sample data: every relative is invented. */
const person = ({ customer }: Scene, firstName: string, age: number, serial: number) => ({
  firstName,
  lastName: 'Salinas',
  cuil: sampleCuil(sampleDni(700_000 + serial)),
  birthDate: bornYearsAgo(age, customer.stage.today),
});

export async function insureFamily(scene: Scene): Promise<void> {
  const { customer, admin } = scene;
  await insureRelative(
    customer,
    { ...person(scene, 'Andrés', 27, 11), relation: 'partner' },
    admin,
  );
  await insureRelative(customer, person(scene, 'Emma', 3, 22), admin);
}

export async function requestChild(scene: Scene): Promise<void> {
  const { customer, admin } = scene;
  const disabled = { ...person(scene, 'Bianca', 6, 44), isTotallyDisabled: true };
  await insureRelative(customer, disabled, admin);
  await customer.stage.call(admin, 'rejectRelative', {
    memberId: customer.uid,
    relativeId: await requestRelative(customer, person(scene, 'Julián', 9, 55)),
    reason: 'Motivo de ejemplo: falta el informe cardiológico.',
  });
  await requestRelative(customer, person(scene, 'Tomás', 0, 33));
}
