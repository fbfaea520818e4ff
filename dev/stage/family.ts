import { randomUUID } from 'node:crypto';
import { addMonths, type Day } from '@cobijo/domain/shared/calendar/days';
import {
  DECLARATION_FORM,
  type QuestionId,
} from '@cobijo/domain/cover/declarations/declaration-form';
import type { SignedForm } from '@cobijo/domain/cover/declarations/answers';
import type { OperationInput } from '@cobijo/domain/registry/operations';
import { fullName } from '@cobijo/domain/people/members/records';
import type { Caller } from '@cobijo/functions/platform/context';
import type { Customer } from './customer';
import { sampleCuil } from './sample-people';

export type NewRelative = OperationInput<'addRelative'>;

/** An invented declaration as the screen sends it: Sí to each question in `details`, No to the rest. */
export const sampleSignedForm = (
  { registration }: Customer,
  details: Partial<Record<QuestionId, string>> = {},
): SignedForm => ({
  formVersion: DECLARATION_FORM.version,
  place: registration.city,
  signature: fullName(registration),
  isSworn: true,
  answers: {
    occupation: 'Datos de ejemplo',
    height: '150',
    weight: '48',
    questions: Object.fromEntries(
      DECLARATION_FORM.questions.map(({ id }) => [
        id,
        { answer: details[id] ? 'yes' : 'no', detail: details[id] ?? '' },
      ]),
    ) as SignedForm['answers']['questions'],
  },
});

export const bornYearsAgo = (years: number, today: Day) => addMonths(today, -12 * years - 2);

/** Asks to add an invented relative, by default a child of 12. Gives the relative's id. */
export async function requestRelative(customer: Customer, overrides: Partial<NewRelative> = {}) {
  const { relativeId } = await customer.call('addRelative', {
    relation: 'child',
    firstName: 'Mateo',
    lastName: customer.registration.lastName,
    cuil: sampleCuil(),
    birthDate: bornYearsAgo(overrides.relation === 'partner' ? 40 : 12, customer.stage.today),
    isUnmarried: true,
    hasConsent: true,
    declarationId: randomUUID(),
    form: sampleSignedForm(customer),
    ...overrides,
  });
  return relativeId;
}

/** The same, approved at once. */
export async function insureRelative(
  customer: Customer,
  overrides: Partial<NewRelative> = {},
  admin: Caller = 'system',
) {
  const relativeId = await requestRelative(customer, overrides);
  await customer.stage.call(admin, 'approveRelative', { memberId: customer.uid, relativeId });
  return relativeId;
}
