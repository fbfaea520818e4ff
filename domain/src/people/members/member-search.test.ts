import { expect, it } from 'vitest';
import type { Member } from './records';
import { searchFieldsOf, searchTermsOf } from './member-search';

const fieldsOf = (email: string) =>
  searchFieldsOf({
    firstName: 'María José',
    lastName: "D'Ángelo Muñoz",
    email,
    cuil: '20123456786',
    phone: '+5491155550123',
    family: [],
    referenceCode: 'CS2345BC',
    terms: [{ policyNumber: 'P-987654321' }],
  } as unknown as Member);

function finds(typed: string) {
  const { searchKeys, searchWords } = fieldsOf('mj.dangelo85@example.com');
  const terms = searchTermsOf(typed);
  return terms.length > 1
    ? terms.every((term) => searchWords[term])
    : searchKeys.includes(terms[0]!);
}

it.each([
  ...['MUÑOZ', 'munoz maria', ' Muñoz,  María J. ', "d'angelo", 'jos mu', 'muñoz 12.345.678'],
  ...['20-12345678-6', '20 12345678 6', '20.12345678.6', '20/12.345.678/6', 'CUIL: 20123456786'],
  ...['12345678', '12.345.678', '12 345 678', 'DNI 12.345.678', 'DNI12.345.678'],
  ...[
    'P-987654321',
    'p987654321',
    'P 987.654.321',
    '987654321',
    'Póliza N° P-987654321',
    'cs2345bc',
  ],
  ...['CS 2345 BC', 'cs-2345-bc', '11 5555-0123', '+54 9 11 5555-0123'],
  ...['MJ.Dangelo85@example.com', 'mj.dangelo85@', 'mj.dan', 'Majo <mj.dangelo85@example.com>'],
])('finds a member by "%s"', (typed) => {
  expect(finds(typed)).toBe(true);
});

it.each(['maria perez', 'ñoz', '1234567', '20-12345678-7', 'mj.dangelo86', 'maria 87654321', '*['])(
  'does not find them by "%s"',
  (typed) => {
    expect(finds(typed)).toBe(false);
  },
);

it('never takes the start of an address for a DNI', () => {
  expect(fieldsOf('30111222@example.com').searchKeys).not.toContain('30111222');
});
