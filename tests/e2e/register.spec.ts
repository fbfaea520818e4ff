import { addMonths } from '@cobijo/domain/shared/calendar/days';
import { HEALTH_CONSENT } from '@cobijo/domain/catalogue/legal/health-consent';
import { collections } from '@cobijo/domain/registry/collections';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleDni, sampleEmail, sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addProducer } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import type { Page } from '@playwright/test';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import {
  captcha,
  confirm,
  consent,
  expectDeclarationStep,
  field,
  fillRegistration,
  register,
} from './support/registration';
import { openSite } from './support/site';
import { expect, FIRST_VISIT, PHONE, test } from './support/test';

let stage: Stage;
test.beforeAll(async () => {
  stage = await appStage();
});
test.use(PHONE);

async function memberWith(email: string) {
  const { uid } = await stage.services.auth.getUserByEmail(email);
  return stage.get(collections.members.doc(uid));
}

const producerBox = (page: Page) => page.getByRole('combobox', { name: 'Productor' });
const browserStorage = (page: Page) =>
  page.evaluate(() =>
    JSON.stringify([Object.entries(localStorage), Object.entries(sessionStorage)]),
  );

test('a referred visitor registers, and a reload loses only the password', async ({ page }) => {
  const producer = await addProducer(stage);
  const person = sampleRegistration(stage.today, { firstName: 'Iñaki', password: 'clave-secreta' });
  await openSite(page, `/?productor=${producer.dni}`);
  await page.getByRole('link', { name: 'Adquirir Salud Plus' }).click();

  await expect(producerBox(page)).toHaveValue('Marta Quiroga');
  await expect(consent(page)).not.toBeChecked();
  await expect(confirm(page)).toBeDisabled();
  await expect(confirm(page)).toHaveAccessibleDescription(
    'Falta completar: nombre, apellido, CUIL y 9 datos más.',
  );
  await expectAccessible(page);

  await fillRegistration(page, person);
  expect(await browserStorage(page)).not.toContain(person.password);
  await page.reload();
  await expect(field(page, 'Nombre')).toHaveValue('Iñaki');
  await expect(confirm(page)).toHaveAccessibleDescription(
    'Falta completar: contraseña y verificación de seguridad.',
  );
  await field(page, 'Contraseña').fill(person.password);
  await captcha(page).check();
  await confirm(page).dblclick();

  await expectDeclarationStep(page);
  await expect(page).toHaveURL('/register');
  expect(await memberWith(person.email)).toMatchObject({
    firstName: 'Iñaki',
    cuil: person.cuil,
    birthDate: person.birthDate,
    phone: '+541155550123',
    producer: { dni: producer.dni },
    choice: { planId: 'plus' },
    healthConsent: { version: HEALTH_CONSENT.version },
  });
  expect(await browserStorage(page)).not.toContain(person.cuil);
});

test('the form loads without Firestore', async ({ openWindow }) => {
  const page = await openWindow({ ...PHONE, ...FIRST_VISIT });
  const scripts: Promise<string>[] = [];
  page.on('response', (response) => {
    if (response.url().endsWith('.js')) scripts.push(response.text());
  });
  await page.goto('/register');
  await expect(captcha(page)).toBeVisible();
  const code = (await Promise.all(scripts)).join('');
  expect(code).toContain('identitytoolkit');
  expect(code).not.toContain('firestore.googleapis.com');
});

test('mistakes are explained beside their fields, starting from the first', async ({ page }) => {
  const mistakes = { cuil: '11-99123456-1', phone: '5555', email: 'ana@', password: 'corta' };
  await page.goto('/register');
  await fillRegistration(page, sampleRegistration(stage.today, mistakes));
  await confirm(page).click();
  await expect(field(page, 'CUIL')).toBeFocused();
  await expect(field(page, 'CUIL')).toHaveAccessibleDescription(/empieza con 20, 23, 24 o 27/);
  await expect(captcha(page)).toBeChecked();
  await expectAccessible(page);
});

test('a buyer outside the ages of the plan is offered the one that fits', async ({ page }) => {
  const person = sampleRegistration(stage.today, { planId: 'senior' });
  const birthDate = field(page, 'Fecha de nacimiento');
  await page.goto('/register?plan=esencial');
  await birthDate.fill(addMonths(stage.today, -12 * 80));
  await expect(birthDate).toHaveAccessibleDescription(/de 18 a 74 años\. Escríbanos a/);

  await fillRegistration(page, person);
  await confirm(page).click();
  await expect(birthDate).toBeFocused();
  await expect(birthDate).toHaveAccessibleDescription(/Con 68 años le corresponde Salud Senior/);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Cambiar a Salud Senior' }).click();
  await expect(birthDate).toHaveAttribute('aria-invalid', 'false');
  await confirm(page).click();
  await expectDeclarationStep(page);
  expect(await memberWith(person.email)).toMatchObject({ choice: { planId: 'senior' } });
});

test('a producer is found by name or DNI, and an unknown referral is dropped', async ({ page }) => {
  const producer = await addProducer(stage, { firstName: 'Ramón', lastName: 'Ibáñez' });
  const person = sampleRegistration(stage.today);
  await page.goto(`/register?productor=${sampleDni().slice(1)}`);
  await expect(producerBox(page)).toHaveValue('');

  await producerBox(page).fill('nadie');
  await expect(page.getByText('No encontramos ningún productor')).toBeVisible();
  await producerBox(page).fill('ibanez ram');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Ramón Ibáñez');
  await expectAccessible(page);
  await page.getByRole('listbox').getByRole('option').first().click();
  await page.getByRole('button', { name: 'Quitar a Ramón Ibáñez' }).click();
  await expect(producerBox(page)).toHaveValue('');

  await producerBox(page).fill(producer.dni);
  await page.keyboard.press('Enter');
  await expect(producerBox(page)).toHaveValue('Ramón Ibáñez');
  await register(page, person);
  expect(await memberWith(person.email)).toMatchObject({ producer: { dni: producer.dni } });
});

test.describe('a taken e-mail', () => {
  async function hitTakenEmail(page: Page) {
    const owner = await Customer.register(stage);
    await page.goto('/register');
    await fillRegistration(page, sampleRegistration(stage.today, { email: owner.email }));
    await confirm(page).click();
    return {
      owner,
      dialog: page.getByRole('dialog', { name: 'El correo ya se encuentra en uso' }),
    };
  }

  test('can be swapped for another', async ({ page }) => {
    const { dialog } = await hitTakenEmail(page);
    await expect(dialog).toBeVisible();
    await expectAccessible(page);
    await dialog.getByRole('button', { name: 'Probar otro correo' }).click();
    await expect(field(page, 'Correo electrónico')).toBeFocused();
    await expect(captcha(page)).not.toBeChecked();
    await field(page, 'Correo electrónico').fill(sampleEmail());
    await captcha(page).check();
    await confirm(page).click();
    await expectDeclarationStep(page);
  });

  test('leads to signing in and carrying on', async ({ page }) => {
    const { owner, dialog } = await hitTakenEmail(page);
    await dialog.getByRole('button', { name: 'Iniciar Sesión' }).click();
    await expect(page.getByRole('heading', { name: 'Ingrese a su cuenta' })).toBeVisible();
    await expect(field(page, 'Correo electrónico')).toHaveValue(owner.email);
    await expectAccessible(page);
    await field(page, 'Contraseña').fill(owner.password);
    await page.getByRole('button', { name: 'Iniciar Sesión' }).click();
    await expectDeclarationStep(page);
    expect(await browserStorage(page)).not.toContain('Calle de Ejemplo');
  });
});

test('a lost answer is retried without reading as a taken e-mail', async ({ page }) => {
  const person = sampleRegistration(stage.today);
  let hasDropped = false;
  await page.route('**/operations', async (route) => {
    if (hasDropped || !route.request().postData()?.includes('"register"')) return route.continue();
    hasDropped = true;
    await route.fetch();
    return route.abort();
  });
  await page.goto('/register');
  await fillRegistration(page, person);
  await confirm(page).click();
  await expect(page.getByRole('alert')).toContainText('No pudimos conectarnos');
  expect(await memberWith(person.email)).toMatchObject({ cuil: person.cuil });
  await confirm(page).click();
  await expectDeclarationStep(page);
});

test('a captcha that fails to load can be retried', async ({ page }) => {
  await page.route('**/recaptcha/api.js*', (route) => route.abort(), { times: 1 });
  await page.goto('/register');
  await page.getByRole('alert').getByRole('button', { name: 'Reintentar' }).click();
  await expect(captcha(page)).toBeVisible();
});

test('buying works where the browser blocks storage', async ({ page }) => {
  await page.addInitScript(() => {
    for (const area of ['localStorage', 'sessionStorage']) {
      Object.defineProperty(window, area, {
        get() {
          throw new DOMException('Blocked', 'SecurityError');
        },
      });
    }
  });
  const person = sampleRegistration(stage.today);
  await openSite(page);
  await page.getByRole('link', { name: 'Adquirir Salud Plus' }).click();
  await register(page, person);
  expect(await memberWith(person.email)).toMatchObject({ choice: { planId: 'plus' } });
});
