import { expect, test } from 'vitest';
import { outdatesDeclaration } from './outdated';

const ana = {
  firstName: 'Ana María',
  lastName: "O'Connor",
  cuil: '27992345697',
  birthDate: '1985-03-01',
  declaration: { id: 'a', declaredOn: '2027-01-31' },
  membership: { hasPaid: false },
};
const cuil = '20991234587';
const stranger = { firstName: 'Beto', cuil, birthDate: '1960-01-01' };

test.each([
  [{ firstName: 'ANA MARIA', lastName: 'Oconnor' }, false, false],
  [{ firstName: 'Eva' }, true, false],
  [{ firstName: 'Eva', lastName: 'Paz' }, true, false],
  [{ cuil }, true, false],
  [{ birthDate: '1985-01-03' }, true, false],
  [{ lastName: 'Paz', cuil }, true, true],
  [stranger, true, true],
])(
  'changing %j outdates it: %s, and where a slip is allowed: %s',
  (change, strictly, leniently) => {
    const after = { ...ana, ...change };
    expect(outdatesDeclaration(ana, after)).toBe(strictly);
    expect(outdatesDeclaration(ana, after, { allowsSlip: true })).toBe(leniently);
  },
);

test('a missing CUIL can be filled in', () => {
  expect(outdatesDeclaration({ ...ana, cuil: '' }, ana)).toBe(false);
});

test.each([{ declaration: null }, { membership: { hasPaid: true } }])(
  'nothing is outdated for someone with %j',
  (situation) => {
    expect(outdatesDeclaration({ ...ana, ...situation }, { ...ana, ...stranger })).toBe(false);
  },
);
