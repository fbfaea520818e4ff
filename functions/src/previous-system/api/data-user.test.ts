import { FIRST, membershipOf, reversal } from '@cobijo/domain/testing/histories';
import { expect, it } from 'vitest';
import { planFieldsOf } from './data-user';

const DUE = '2027-03-01T02:59:59.999Z';

it.each([
  ['who never paid', [], '2027-02-01', ['0', '0', '']],
  ['on the charge date', [FIRST], '2027-02-28', ['1', 'Salud Esencial', DUE]],
  ['in grace', [FIRST], '2027-03-30', ['1', 'Salud Esencial', DUE]],
  ['suspended', [FIRST], '2027-03-31', ['0', 'Salud Esencial', DUE]],
  ['lapsed', [FIRST], '2027-05-31', ['0', 'Salud Esencial', DUE]],
])('tells an old client the status, plan and date of someone %s', (_case, ledger, today, told) => {
  const member = { membership: membershipOf(ledger), choice: null };
  expect(Object.values(planFieldsOf(member, today))).toEqual(told);
});

it('gives no future date once a term has ended', () => {
  const member = { membership: membershipOf([FIRST, reversal(FIRST, '2027-02-10')]), choice: null };
  const [status, , date = ''] = Object.values(planFieldsOf(member, '2027-02-10'));
  expect([status, date < '2027-02-10T03']).toEqual(['0', true]);
});
