import { describe, expect, test } from 'vitest';
import { readDniBarcode } from './barcode';
import { changesFromCard } from './form-changes';

// Every card here is invented.
const current = ({ names = 'PAZ@ANA', sex = 'F', dni = '99234569', end = '@277' } = {}) =>
  `00123456789@${names}@${sex}@${dni}@A@21/03/1985@02/12/2019${end}`;
const OLDER =
  '@99234569    @A@1@PAZ@ANA@ARGENTINA@21/03/1985@F@02/12/2011@00123456789@7000 @02/12/2026@277@0@ILR:2.01@UNIDAD #01';

const ANA = {
  firstName: 'Ana',
  lastName: 'Paz',
  dni: '99234569',
  birthDate: '1985-03-21',
  gender: 'Female',
  cuil: '27992345697',
} as const;

describe('the barcode', () => {
  test('of a current card gives the CUIL', () => {
    expect(readDniBarcode(current())).toEqual(ANA);
    expect(readDniBarcode(`${current()}\r\n\0`)).toEqual(ANA);
  });

  test('of an older card gives none, even with three digits that would fit', () => {
    expect(readDniBarcode(OLDER)).toEqual({ ...ANA, cuil: null });
  });

  test.each(['', '@', '@278', '@000', '@27', '@2777', '@306'])(
    'ending in "%s" gives none',
    (end) => {
      expect(readDniBarcode(current({ end }))).toEqual({ ...ANA, cuil: null });
    },
  );

  test.each(['1234567', '01234567', 'M1234567', ' 1234567 '])('pads the DNI "%s"', (dni) => {
    expect(readDniBarcode(current({ sex: 'M', dni, end: '@205' }))).toMatchObject({
      dni: '1234567',
      cuil: '20012345675',
      gender: 'Male',
    });
  });

  test.each([
    ['DE LA FUENTE@MARIA DEL  CARMEN', 'De la Fuente', 'Maria del Carmen'],
    ["D'ANGELO@JEAN-PAUL", "D'Angelo", 'Jean-Paul'],
    ['MUNXXOZ@IÑAKI ÁNGEL', 'Muñoz', 'Iñaki Ángel'],
  ])('writes %s as a name', (names, lastName, firstName) => {
    expect(readDniBarcode(current({ names }))).toMatchObject({ lastName, firstName });
  });

  test('leaves out an X, and a birth date that it cannot be sure of', () => {
    expect(readDniBarcode(current({ sex: 'X' }).replace('1985', '85'))).toEqual({
      ...ANA,
      gender: null,
      birthDate: null,
    });
  });

  test.each([
    '',
    'ana@example.com',
    'M1PAZ/ANA EABC123 AEPCOR',
    '@'.repeat(16),
    current({ dni: '12' }),
  ])('"%s" is not a DNI', (text) => expect(readDniBarcode(text)).toBeNull());
});

describe('a card changes', () => {
  test('only the fields that the form has', () => {
    expect(changesFromCard(ANA, { firstName: ' ', cuil: '' })).toEqual([
      { field: 'firstName', typed: '', read: 'Ana' },
      { field: 'cuil', typed: '', read: '27-99234569-7' },
    ]);
  });

  test('nothing that is the same in another spelling, nor a preference not to say', () => {
    const form = { firstName: 'Aná', dni: '99.234.569', cuil: '27992345697', gender: 'Other' };
    expect(changesFromCard(ANA, form)).toEqual([]);
  });

  test('what differs, and tells what was there', () => {
    expect(changesFromCard(ANA, { birthDate: '1985-03-12' })).toEqual([
      { field: 'birthDate', typed: '1985-03-12', read: '1985-03-21' },
    ]);
  });

  test("another person's CUIL to none, when it has none of its own", () => {
    const card = { ...ANA, cuil: null };
    expect(changesFromCard(card, { cuil: '' })).toEqual([]);
    expect(changesFromCard(card, { cuil: '27-99234569-7' })).toEqual([]);
    expect(changesFromCard(card, { cuil: '20-01234567-5' })).toEqual([
      { field: 'cuil', typed: '20-01234567-5', read: '' },
    ]);
  });
});
