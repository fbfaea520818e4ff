import { describe, expect, it } from 'vitest';
import { settings } from '../settings';
import { findIdentifiers, type Source } from './find-identifiers';

const found = (written: string, source: Source) =>
  findIdentifiers(written, source).map(
    ({ kind, value, isDoubtful }) => `${kind} ${value}${isDoubtful ? '?' : ''}`,
  );

describe.each(['name', 'text'] as const)('in a %s', (source) => {
  it.each([
    '27992345697',
    '27-99234569-7',
    '27 99234569 7',
    '27_99234569_7',
    '27.99234569.7',
    '27-99.234.569-7',
    '27 - 99234569 - 7',
    '27/99234569/7',
    '27\u201399234569\u20137',
    '27\u00a099 234 569\n7',
    'CUIL27992345697Muñoz',
    '2027-01_27992345697 (2).pdf',
  ])('finds the CUIL in %j, and no DNI inside it', (written) => {
    expect(found(written, source)).toEqual(['cuil 27992345697']);
  });

  it.each([
    'DNI 99234569',
    'D.N.I.: 99.234.569',
    'dni_99234569_enero',
    'DNI N° 99 234 569',
    'DNI Nº99.234.569.',
    'Documento nro. 099234569',
    'Documento Nacional de Identidad:\n99.234.569, 2027',
  ])('finds the DNI in %j', (written) => {
    expect(found(written, source)).toEqual(['dni 99234569']);
  });

  it.each([
    'P-123456789',
    'p123456789',
    'P 123.456.789',
    'Póliza N° 123456789',
    'poliza_123456789',
  ])('finds the policy in %j', (written) =>
    expect(found(written, source)).toEqual(['policy P-123456789']),
  );

  it.each([
    settings.company.cuit,
    'CUIT 30-50001234-7',
    'CUIT 33.50.001.234.9',
    '30500012347',
    '$ 30.123.456',
    '$30123456',
    'ARS 30.123.456',
    '30.123.456,00',
    '30.123.456 pesos',
    'Suma asegurada: 30.123.456',
    '1.130.123.456',
    '31/01/2027 al 28.02.2027',
    '2027-01-31',
    'Póliza 30123456',
    settings.company.phone,
    settings.bankAccount.cbu,
  ])('finds nobody in %j', (written) => expect(found(written, source)).toEqual([]));

  it.each(['20270131', '31012027', '1022027'])(
    'only suspects %s, which may be a date',
    (digits) => {
      expect(found(`certificado ${digits}`, source)).toEqual([`dni ${digits}?`]);
      expect(found(`DNI ${digits}`, source)).toEqual([`dni ${digits}`]);
    },
  );

  it('only suspects the DNI of a CUIL with a wrong check digit', () => {
    expect(found('27-99234569-8', source)).toEqual(['dni 99234569?']);
  });
});

it.each([
  ['99234569.pdf', 'dni 99234569'],
  ['Muñoz99234569.PDF', 'dni 99234569'],
  ['cert_99.234.569_2027-01.pdf', 'dni 99234569'],
  ['2027-01-20_99234569.pdf', 'dni 99234569'],
  ['05234569.pdf', 'dni 5234569'],
  ['123456789.pdf', 'policy P-123456789'],
])('trusts the bare number in the name %s, and only suspects it in text', (written, expected) => {
  expect(found(written, 'name')).toEqual([expected]);
  expect(found(written, 'text')).toEqual([`${expected}?`]);
});

describe('spaced digits', () => {
  /** As a PDF with wide letter spacing is read: the gaps between words are lost. */
  const spaced = (text: string) => text.replaceAll(' ', '').split('').join(' ');

  it.each([
    [spaced('CUIL: 27-99234569-7'), 'cuil 27992345697'],
    [spaced('Paz, Ana CUIL 27992345697 01/02/2027'), 'cuil 27992345697'],
    [spaced('$ 49.000 27-99234569-7 2027'), 'cuil 27992345697'],
    [spaced('27992345697'), 'cuil 27992345697'],
    ['27-9923 4569-7', 'cuil 27992345697'],
    [spaced('Ana Paz DNI 99.234.569 01/02/2027'), 'dni 99234569'],
    [`Documento:\n${spaced('99234569')}\n${spaced('2027')}`, 'dni 99234569'],
    [spaced('Póliza P-123456789'), 'policy P-123456789'],
  ])('are read in %j', (written, expected) => expect(found(written, 'text')).toEqual([expected]));

  it.each([
    spaced('$ 27.992 345.697'),
    spaced('$ 27992345697'),
    spaced('Total 27992 345697'),
    spaced('27992345697,00'),
    spaced('31/01/2027 28/02/2027'),
    spaced('2027-01-20 2027-02-20'),
    // The digits of this day and this amount pass for a CUIL.
    spaced('20270131 507'),
    spaced('Cuotas 1 2 3 4 5 6 7 8'),
    spaced('DNI 992345 1/2/2027'),
    spaced('DNI 99234569 49.000'),
    spaced('CUIT 30-50001234-7'),
    'DNI 9923 4569',
    `${spaced('27992')}\n${spaced('345697')}`,
  ])('make up nobody in %j', (written) => expect(found(written, 'text')).toEqual([]));
});
