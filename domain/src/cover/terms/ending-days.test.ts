import { expect, it } from 'vitest';
import { endingDayProblem } from './ending-days';

const TODAY = '2027-02-10';

it.each([
  ['death', '2062-02-10', '2027-02-20', /no puede ser futura/],
  ['death', '2027-02-11', '2027-02-20', /no puede ser futura/],
  ['death', TODAY, '2027-02-20', /^$/],
  ['death', '2027-01-19', '2027-02-20', /empezó el 20.01.2027/],
  ['fraud', '2027-02-11', '2027-02-20', /no puede ser futura/],
  ['withdrawal', '2027-02-11', '2027-02-20', /no puede ser futura/],
  ['cancellation', '2027-02-11', '2027-02-20', /aviso no puede ser futuro/],
  ['cancellation', '2027-01-19', '2027-02-20', /empezó el/],
  ['cancellation', '2027-01-20', '2027-02-20', /^$/],
  ['renunciation', '2027-03-01', '2027-02-20', /^$/],
  ['renunciation', '2027-03-02', '2027-02-20', /a más tardar, desde el 01.03.2027/],
  ['renunciation', '2028-01-21', '2028-01-20', /^$/],
  ['renunciation', '2028-01-22', '2028-01-20', /a más tardar, desde el 21.01.2028/],
] as const)('on 10/02, a %s on %s of a term paid to %s', (reason, day, chargeDate, said) => {
  const term = { startsOn: '2027-01-20', chargeDate };
  expect(endingDayProblem(reason, day, term, TODAY) ?? '').toMatch(said);
});
