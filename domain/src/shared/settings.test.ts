import { expect, it } from 'vitest';
import { readCbu } from './identifiers/cbu';
import { cuilCheckDigit } from './identifiers/cuil';
import { email } from './schema/fields';
import { settings } from './settings';

it('names a bank account that buyers can pay into', () => {
  expect(readCbu(settings.bankAccount.cbu).ok).toBe(true);
  expect(settings.bankAccount.alias).toMatch(/^[a-z\d.-]{6,20}$/i);
});

it('has a company CUIT with the right check digit', () => {
  const cuit = settings.company.cuit.replaceAll('-', '');
  expect(cuilCheckDigit(cuit)).toBe(Number(cuit[10]));
});

it.each(Object.values(settings.emails))('has a usable address in %s', (address) => {
  expect(email().isValidSync(address)).toBe(true);
});
