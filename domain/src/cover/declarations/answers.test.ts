import { expect, it } from 'vitest';
import { DECLARATION_FORM } from './declaration-form';
import { parseInput } from '../../shared/schema/parse';
import { answersSchema, signatureProblem } from './answers';

const ALL_NO = Object.fromEntries(
  DECLARATION_FORM.questions.map(({ id }) => [id, { answer: 'no' }]),
);

const parse = (changes: object, questions: object = {}) =>
  parseInput(answersSchema(), {
    occupation: 'Docente',
    height: '165',
    weight: '62',
    questions: { ...ALL_NO, ...questions },
    ...changes,
  });

it("takes a newborn's measures, with a decimal comma", () => {
  expect(parse({ height: '49', weight: '3,25' })).toMatchObject({ height: '49', weight: '3,25' });
});

it.each([
  [{ height: '1,65' }, {}, 'altura en centímetros'],
  [{ weight: '6e1' }, {}, 'peso en kilos'],
  [{ questions: 'no' }, {}, 'Faltan las respuestas'],
  [{}, { risk: undefined }, 'Responda Sí o No'],
  [{}, { risk: { answer: 'quizá' } }, 'Responda Sí o No'],
  [{}, { heart: { answer: 'yes', detail: '  ' } }, 'Cuéntenos brevemente'],
  [{}, { heart: { answer: 'yes', detail: 'a'.repeat(401) } }, 'Use hasta 400 caracteres'],
])('refuses %j %j', (changes, questions, message) => {
  expect(() => parse(changes, questions)).toThrow(message);
});

it("takes the signer's whole name however it is accented or cased, and nothing else", () => {
  const signer = { firstName: 'María José', lastName: "O'Connor" };
  expect(signatureProblem(' maria  jose o’connor', signer)).toBeNull();
  for (const typed of ['', 'María', 'Ana Paz'])
    expect(signatureProblem(typed, signer)).toBe(
      "Para firmar, escriba su nombre: María José O'Connor",
    );
});
