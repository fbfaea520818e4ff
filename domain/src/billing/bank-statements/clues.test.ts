import { expect, it } from 'vitest';
import { nameKeyOf } from '../../shared/identifiers/name-key';
import { codesIn, cuilsIn, nameKeysIn, payerIn } from './clues';

it.each(['CSB7K2MX', 'cuota csb7k2mx', 'VARCSB7K2MX', 'CS-B7K2MX/1', 'CSCSB7K2MX'])(
  'finds the code in %s',
  (text) => expect(codesIn(text)).toContain('CSB7K2MX'),
);

it.each([
  ['PAZ-27992345697', ['27992345697']],
  ['CUIL 27-99.234.569-7', ['27992345697']],
  ['27,992,345,697', ['27992345697']],
  ['27992345698', []],
  ['0000003100027992345697', []],
])('finds the CUILs in %s', (text, cuils) => expect(cuilsIn(text)).toEqual(cuils));

it('tells the payer from the words of the bank', () => {
  expect(
    payerIn('Transferencia recibida - De María de la Fuente / CSBCDFGH - var / 27992345697'),
  ).toBe('María de la Fuente');
  expect(payerIn('Transferencia de terceros')).toBe('');
});

it('knows a name in any order, case and length, but not by half of it', () => {
  const key = nameKeyOf({ firstName: 'Tomás José', lastName: 'de la Muñoz Ríos' });
  expect(nameKeysIn('MUNOZ RIOS, TOMAS J')).toContain(key);
  expect(nameKeysIn('TOMAS RIOS')).not.toContain(key);
});
