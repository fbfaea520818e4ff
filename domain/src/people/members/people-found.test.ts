import { expect, it } from 'vitest';
import { readTrackingCode } from '../../shared/identifiers/codes';
import { asFieldName } from '../../shared/storage/field-path';
import { searchFieldsOf, searchTermsOf } from './member-search';
import { peopleFound } from './people-found';
import type { Member } from './records';

const PARTNER = {
  firstName: 'Inés',
  lastName: 'Peña',
  cuil: '27301112225',
  phone: '+543514567890',
};
const CHILD = { firstName: 'Tomás', lastName: 'Sosa', cuil: '20123456786' };

function memberWith(phone: string) {
  const draft = {
    id: 'holder',
    firstName: 'Raúl',
    lastName: 'Sosa',
    email: 'raul@example.com',
    cuil: '',
    phone,
    referenceCode: 'CS2345BC',
    terms: [],
    family: [PARTNER, { ...CHILD, id: 'first' }, { ...CHILD, id: 'again' }],
  } as unknown as Member;
  return { ...draft, ...searchFieldsOf(draft) };
}

/** The first names found, by way of the stored keys that the two queries ask for. */
function found(typed: string, phone = '+5491155550123') {
  const member = memberWith(phone);
  const terms = searchTermsOf(typed);
  const isGiven =
    terms.every((term) => member.searchKeys.includes(term)) ||
    terms.every((term) => member.searchHousehold?.[asFieldName(term)]);
  return peopleFound(isGiven ? [member, member] : [], terms).map(
    ({ relative }) => (relative ?? member).firstName,
  );
}

it.each([
  ...['1155550123', '11 5555-0123', '11.5555.0123', '(011) 5555-0123', '011 15 5555 0123'],
  ...['11 15-5555-0123', '+54 9 11 5555-0123', '+541155550123', '5491155550123', '54 11 5555 0123'],
  ...['(+54) 9 11 5555 0123', '0054 9 11 5555 0123', '+54 011 15 5555 0123', '9 11 5555 0123'],
  ...['\u202a+54 9 11 5555\u20110123\u202c', 'Cel. 11 5555-0123', 'Teléfono: 11 5555 0123'],
  ...['5555-0123', '15 5555-0123', 'tel 5555 0123', 'Sosa +54 9 11 5555-0123'],
])('finds a holder by the phone "%s", stored with its 9 or without', (typed) => {
  expect([found(typed), found(typed, '+541155550123')]).toEqual([['Raúl'], ['Raúl']]);
});

it.each([
  ['+5492966421234', '02966 15 42-1234'],
  ['+5492966421234', '42-1234'],
  ['+59899123456', '+598 99 123 456'],
])('finds the phone %s by "%s"', (phone, typed) => {
  expect(found(typed, phone)).toEqual(['Raúl']);
});

it.each([
  ...['ines', 'PEÑA, Inés', '27-30111222-5', '30.111.222', 'peña 30111222'],
  ...['0351 15 456-7890', '+54 9 351 456 7890', '456-7890', '15 456 7890'],
])('finds a relative by "%s"', (typed) => {
  expect(found(typed)).toEqual(['Inés']);
});

it('lists the holder first, and each relative once', () => {
  expect(found('sosa')).toEqual(['Raúl', 'Tomás']);
  expect(found('351 456-7890', PARTNER.phone)).toEqual(['Raúl', 'Inés']);
});

it.each(['tomas peña', 'raul peña', '11 5555-0124', '341 456-7890', '?', ''])(
  'finds nobody by "%s"',
  (typed) => {
    expect(found(typed)).toEqual([]);
  },
);

it('keeps relatives out of the keys that match a payment or a certificate to its holder', () => {
  const { searchKeys } = memberWith('+5491155550123');
  for (const key of ['ines', PARTNER.cuil, '30111222', '55550123'])
    expect(searchKeys).not.toContain(key);
});

it.each([
  ['sol-2b3c-4d5f', 'SOL-2B3C-4D5F'],
  [' SOL 2B3C 4D5F ', 'SOL-2B3C-4D5F'],
  ['2b3c4d5f', 'SOL-2B3C-4D5F'],
  ['SOL-2345-6789', 'SOL-2345-6789'],
  ['23.456.789', null],
  ['Sol Pérez', null],
])('reads "%s" as the tracking code %s', (typed, code) => {
  expect(readTrackingCode(typed)).toBe(code);
});
