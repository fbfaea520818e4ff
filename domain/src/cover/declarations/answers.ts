import { boolean, object, type InferType } from 'yup';
import { CAPACITIES } from '../../people/carers/consent';
import { DECLARATION_FORM, type QuestionId } from './declaration-form';
import { nameWords } from '../../shared/identifiers/search-keys';
import { oneOf, optionalText, text } from '../../shared/schema/fields';
import { fullName, type Profile } from '../../people/members/records';

export const MAX_DETAIL_LENGTH = 400;

const INCOMPLETE = 'Faltan las respuestas de la declaración';
const UNANSWERED = 'Responda Sí o No';

/** Typed text, with a comma or a point for decimals. The ranges take in a newborn. */
const measure = (min: number, max: number, message: string) =>
  text(6).test('measure', message, (typed) => {
    if (!typed) return true;
    const value = Number(typed.replace(',', '.'));
    return /^\d+(?:[.,]\d+)?$/.test(typed) && min <= value && value <= max;
  });

const question = () =>
  object({
    answer: oneOf(['yes', 'no'] as const, UNANSWERED).required(UNANSWERED),
    detail: optionalText(MAX_DETAIL_LENGTH).when('answer', {
      is: 'yes',
      then: (detail) => detail.required('Cuéntenos brevemente de qué se trata'),
    }),
  }).typeError(UNANSWERED);

const questions = () =>
  Object.fromEntries(DECLARATION_FORM.questions.map(({ id }) => [id, question()])) as Record<
    QuestionId,
    ReturnType<typeof question>
  >;

/** Health data: it goes into the PDF, and is kept nowhere else. */
export const answersSchema = () =>
  object({
    occupation: text(60),
    height: measure(20, 250, 'Escriba la altura en centímetros, como 165'),
    weight: measure(0.3, 400, 'Escriba el peso en kilos, como 62 o 3,5'),
    questions: object(questions()).typeError(INCOMPLETE),
  }).typeError(INCOMPLETE);

const SIGNED_AS = ['holder', ...CAPACITIES] as const;
export type SignedAs = (typeof SIGNED_AS)[number];

export const NO_SIGNER = 'Indique quién firma';
const NO_OATH = 'Para firmar, marque esta casilla';

export const signatureSchema = () =>
  object({
    place: text(80),
    signature: text(170),
    /** Who signs, when a carer sends it. */
    signedAs: oneOf(SIGNED_AS, NO_SIGNER).optional(),
    isSworn: boolean().typeError(NO_OATH).required(NO_OATH).isTrue(NO_OATH),
  });

export const signedFormSchema = () =>
  signatureSchema()
    .shape({ formVersion: text(60), answers: answersSchema() })
    .typeError(INCOMPLETE);

export type SignedForm = InferType<ReturnType<typeof signedFormSchema>>;

export const answersNoThroughout = ({ answers }: SignedForm) =>
  DECLARATION_FORM.questions.every(({ id }) => answers.questions[id].answer === 'no');

/** Accents, case and punctuation do not matter. */
export function signatureProblem(
  typed: string,
  signer: Pick<Profile, 'firstName' | 'lastName'>,
): string | null {
  const name = fullName(signer);
  const letters = (words: string) => nameWords(words).join('');
  return letters(typed) === letters(name) ? null : `Para firmar, escriba su nombre: ${name}`;
}
