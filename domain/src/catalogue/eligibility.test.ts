import { expect, it } from 'vitest';
import { settings } from '../shared/settings';
import { entryAgeProblem } from './eligibility';
import { PLAN_IDS, PLANS } from './plans';

const TODAY = '2027-01-31';

it.each([
  ['a day short of 18', '2009-02-01', []],
  ['18 today', '2009-01-31', ['esencial', 'plus']],
  ['a day short of 65', '1962-02-01', ['esencial', 'plus']],
  ['65 today', '1962-01-31', ['senior']],
  ['a day short of 75', '1952-02-01', ['senior']],
  ['75 today', '1952-01-31', []],
])('admits someone %s to the right plans', (_, birthDate, open) => {
  expect(PLAN_IDS.filter((id) => !entryAgeProblem(id, birthDate, TODAY))).toEqual(open);
  expect(entryAgeProblem(null, birthDate, TODAY) === null).toBe(open.length > 0);
});

it('names the plans that fit', () => {
  expect(entryAgeProblem('senior', '1985-03-01', TODAY)).toEqual({
    message:
      'Salud Senior admite titulares de 65 a 74 años. Con 41 años le corresponde Salud Esencial o Salud Plus.',
    alternatives: [PLANS.esencial, PLANS.plus],
  });
});

it('says whom to contact when none does', () => {
  expect(entryAgeProblem('senior', '1940-03-01', TODAY)).toEqual({
    message: `Nuestros planes admiten titulares de 18 a 74 años. Escríbanos a ${settings.emails.support} y lo orientamos.`,
    alternatives: [],
  });
});
