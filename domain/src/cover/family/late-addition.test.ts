import { expect, test } from 'vitest';
import { lateAdditionWarning } from './late-addition';

const term = { enteredOn: '2027-01-10', startsOn: '2027-01-10' };
const baby = { relation: 'child', birthDate: '2027-03-01' } as const;
const partner = { relation: 'partner', birthDate: '1990-03-01' } as const;

test('a newborn is in time for 15 days, and late on the next', () => {
  expect(lateAdditionWarning(baby, term, '2027-03-16')).toBeNull();
  expect(lateAdditionWarning(baby, term, '2027-03-17')).toContain('vencieron el 16/03/2027');
});

test('a child who was born before the holder entered is never late', () => {
  expect(lateAdditionWarning({ ...baby, birthDate: '2027-01-09' }, term, '2027-09-01')).toBeNull();
});

test('an imported holder with no entry day counts from their import', () => {
  expect(lateAdditionWarning(baby, { ...term, enteredOn: null }, '2027-04-01')).toContain(
    '16/03/2027',
  );
});

test('a marriage during the term can be late only once the term is over 15 days old', () => {
  expect(lateAdditionWarning(partner, term, '2027-01-25')).toBeNull();
  expect(lateAdditionWarning(partner, term, '2027-06-20')).toContain(
    'después del 10/01/2027 y antes del 05/06/2027',
  );
});
