// Sample data: every medical fact here is invented.
import { randomUUID } from 'node:crypto';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { SampleReview } from '../stage/entry-review';
import { sampleSignedForm } from '../stage/family';
import { passDays } from './pass-days';
import { sampleDeclaration } from './sample-declaration';
import type { Scene } from './stories';

const KNEE = { bones: 'Ejemplo: cirugía de meniscos en la rodilla derecha, en 2024.' };
const KNEE_REPORT = 'Pedido de ejemplo: el último informe del traumatólogo sobre su rodilla.';
const KNEE_EXCLUSION = 'Exclusión de ejemplo: cirugías y prótesis de la rodilla derecha.';

export const signs = ({ customer }: Scene, details = {}) =>
  customer.call('signDeclaration', {
    requestId: randomUUID(),
    form: sampleSignedForm(customer, details),
  });

/** Declares a knee operation and pays. The reviewer gets to it some days later. */
async function entersWithKnee(scene: Scene, daysToReview: number) {
  const { customer, billing, admin } = scene;
  await signs(scene, KNEE);
  await customer.pay({ billing }, admin);
  await passDays(customer, addDays(customer.stage.today, daysToReview));
  return new SampleReview(customer);
}

export async function isAskedForEvidence(scene: Scene) {
  const review = await entersWithKnee(scene, 3);
  await review.decide('ask-evidence', KNEE_REPORT, scene.admin);
  return review;
}

export async function sendsEvidence(scene: Scene) {
  const review = await isAskedForEvidence(scene);
  await passDays(scene.customer, addDays(scene.today, -2));
  await review.attach(await sampleDeclaration(), 'archivo-de-ejemplo.pdf');
  await review.answer('send-evidence', 'Respuesta de ejemplo: me dieron el alta hace un año.');
}

export async function isOfferedExclusion(scene: Scene) {
  const review = await entersWithKnee(scene, 12);
  await review.decide('propose-exclusion', KNEE_EXCLUSION, scene.admin);
  return review;
}

export async function acceptsExclusion(scene: Scene) {
  await (await isOfferedExclusion(scene)).answer('accept-exclusion');
}

export async function isDeclined(scene: Scene) {
  const review = await entersWithKnee(scene, 12);
  const reason = 'Motivo de ejemplo: tiene indicada una prótesis de rodilla.';
  await review.decide('decline', reason, scene.admin);
}
