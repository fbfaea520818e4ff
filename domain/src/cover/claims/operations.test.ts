import { expect, test } from 'vitest';
import { parseInput } from '../../shared/schema/parse';
import { claimSchemas } from './operations';

const BARE = {
  requestId: 'a',
  personId: 'holder',
  benefit: 'daily-allowance',
  eventOn: '2027-06-01',
  description: 'Neumonía',
};
const parseReport = (changes: object) =>
  parseInput(claimSchemas.reportClaim('2027-06-10'), { ...BARE, ...changes });

test.each([[''], [null], [undefined]])('a report takes %j for whatever is optional', (blank) => {
  const names =
    'dischargedOn fractureSite bornOn babies activities replacesFrom studyCode lateReason';
  expect(parseReport(Object.fromEntries(names.split(' ').map((name) => [name, blank])))).toEqual(
    BARE,
  );
});

test('ordinary spellings are read', () => {
  expect(parseReport({ dischargedOn: '2027-6-5', studyCode: '210203', babies: '2' })).toMatchObject(
    {
      dischargedOn: '2027-06-05',
      studyCode: '21.02.03',
      babies: 2,
    },
  );
});

test.each([
  [{ eventOn: '2027-06-11' }, 'no puede ser futura'],
  [{ eventOn: '2027-02-30' }, 'Formato de fecha incorrecto'],
  [{ dischargedOn: '2027-05-31' }, 'anterior al primer día'],
  [{ bornOn: '2027-06-02' }, 'posterior a la internación'],
  [{ benefit: 'pharmacy' }, 'Elija una de las opciones'],
  [{ activities: 'bathing' }, 'no es válido'],
  [{ description: 'a'.repeat(1001) }, 'hasta 1000'],
])('a report with %o is refused', (changes, message) => {
  expect(() => parseReport(changes)).toThrow(message);
});

test.each([
  [1.5, 'sin decimales'],
  [-1, 'negativo'],
  ['mucho', 'debe ser un número'],
])('an amount of %j is refused', (amount, message) => {
  const decision = { claimId: 'a', decision: 'accept', amount };
  expect(() => parseInput(claimSchemas.decideClaim(), decision)).toThrow(message);
});
