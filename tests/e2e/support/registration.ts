import { GENDER_NAMES } from '@cobijo/domain/people/members/records';
import type { Registration } from '@cobijo/dev/stage/sample-people';
import { expect, type Page } from '@playwright/test';

export const field = (page: Page, label: string) => page.getByLabel(label, { exact: true });
export const consent = (page: Page) => page.getByRole('checkbox', { name: /datos de salud/ });
export const captcha = (page: Page) => page.getByRole('checkbox', { name: 'No soy un robot' });
export const confirm = (page: Page) => page.getByRole('button', { name: 'Confirmar' });

export async function fillProfile(page: Page, person: Registration) {
  await field(page, 'Nombre').fill(person.firstName);
  await field(page, 'Apellido').fill(person.lastName);
  await field(page, 'CUIL').fill(person.cuil);
  await field(page, 'Fecha de nacimiento').fill(person.birthDate);
  await field(page, 'Género').selectOption({ label: GENDER_NAMES[person.gender] });
  await field(page, 'Teléfono').fill(person.phone);
  await field(page, 'Dirección').fill(person.address);
  await field(page, 'Ciudad').fill(person.city);
  await field(page, 'País').fill(person.country);
  await consent(page).check();
}

export async function fillRegistration(page: Page, person: Registration) {
  await fillProfile(page, person);
  await field(page, 'Correo electrónico').fill(person.email);
  await field(page, 'Contraseña').fill(person.password);
  await captcha(page).check();
}

export const expectDeclarationStep = (page: Page) =>
  expect(page.getByRole('button', { name: 'Entendido' })).toBeVisible();

/** From the open registration form to the declaration step. */
export async function register(page: Page, person: Registration) {
  await fillRegistration(page, person);
  await confirm(page).click();
  await expectDeclarationStep(page);
}
