import { expect, test } from 'vitest';
import { parseInput } from '../../shared/schema/parse';
import { ClaimDesk, FIVE_YEARS, insuredRelative } from '../../testing/claims';
import { ANCHOR, termFrom } from '../../testing/histories';
import type { PayeeCapacity } from './labels';
import { setPayee } from './member-moves';
import { claimSchemas } from './operations';
import { accountToPay, payeeFrom } from './payee';
import type { ClaimBenefit } from './records';

const [ANA, BETO, CHILD, STRANGER] = ['27991234561', '20991234568', '20995555551', '20123456786'];
const CBU = '9990001899000000123451';
const family = [
  insuredRelative(),
  insuredRelative({ id: 'child', relation: 'child', cuil: CHILD, birthDate: '2009-06-15' }),
];
const DEAD = [termFrom(ANCHOR, { ending: { reason: 'death', endsOn: '2027-06-10' } })];

interface Given {
  personId?: string;
  benefit?: ClaimBenefit;
  capacity?: PayeeCapacity;
  today?: string;
  isDead?: true;
}

function outcome(taxId: string, given: Given) {
  const { personId = 'holder', benefit = 'surgery', capacity, today = '2027-06-14' } = given;
  const { member } = new ClaimDesk([FIVE_YEARS], { family, ...(given.isDead && { terms: DEAD }) });
  try {
    const input = { capacity, taxId, holderName: 'Alguien', cbu: CBU };
    const payee = payeeFrom(member, { personId, benefit }, input, today);
    return `${payee.capacity} ${accountToPay({ payee }) ? 'at once' : 'once approved'}`;
  } catch {
    return 'refused';
  }
}

test.each<[string, Given, string]>([
  [ANA, {}, 'insured at once'],
  [BETO, {}, 'refused'],
  [BETO, { capacity: 'partner' }, 'partner once approved'],
  [ANA, { capacity: 'parent' }, 'refused'],
  [BETO, { personId: 'partner' }, 'insured at once'],
  [ANA, { personId: 'partner' }, 'refused'],
  [ANA, { personId: 'partner', benefit: 'newborn' }, 'insured at once'],
  [ANA, { personId: 'child' }, 'parent at once'],
  [STRANGER, { personId: 'child' }, 'parent once approved'],
  [CHILD, { personId: 'child', capacity: 'insured' }, 'refused'],
  [CHILD, { personId: 'child', today: '2027-06-15' }, 'insured at once'],
  [ANA, { personId: 'child', today: '2027-06-15' }, 'refused'],
  [ANA, { isDead: true, capacity: 'insured' }, 'refused'],
  [BETO, { isDead: true }, 'surviving-partner once approved'],
  [STRANGER, { isDead: true, capacity: 'heir' }, 'heir once approved'],
  [ANA, { isDead: true, personId: 'child' }, 'parent once approved'],
  [STRANGER, { capacity: 'facility' }, 'facility once approved'],
])('the account of %s, with %o: %s', (taxId, given, expected) => {
  expect(outcome(taxId, given)).toBe(expected);
});

test("the holder's account is dropped when their death is recorded", () => {
  const desk = new ClaimDesk();
  const claim = desk.accept(desk.stay('2027-06-01', 6));
  const account = { taxId: ANA, holderName: 'Ana Muestra', cbu: CBU };
  desk.move(claim, 'member', (fresh, now) =>
    setPayee(fresh, payeeFrom(desk.member, fresh, account, now.on), now),
  );
  expect(accountToPay(desk.read(claim))).toEqual(account);
  desk.member.terms = DEAD;
  expect(desk.read(claim)).toMatchObject({ payee: null, flag: null, status: 'accepted' });
});

const parsePayee = (changes: object) =>
  parseInput(claimSchemas.setClaimPayee(), {
    claimId: 'a',
    holderName: 'Alguien',
    taxId: STRANGER,
    cbu: CBU,
    ...changes,
  });

test.each([
  [
    { cbu: '99900018 99000000123451', taxId: '20-12345678-6' },
    { cbu: CBU, taxId: STRANGER },
  ],
  [{ capacity: 'facility', taxId: '30-99999999-5' }, { taxId: '30999999995' }],
])('%o is read', (typed, read) => {
  expect(parsePayee(typed)).toMatchObject(read);
});

test.each([
  [{ cbu: '9990001899000000123452' }, 'dígito cambiado'],
  [{ cbu: 'mi.alias.banco' }, 'El alias no sirve'],
  [{ taxId: '30-99999999-5' }, 'de una empresa'],
  [{ capacity: 'facility', taxId: '30-99999999-4' }, 'El CUIT no es válido'],
])('%o is refused', (typed, message) => {
  expect(() => parsePayee(typed)).toThrow(message);
});
