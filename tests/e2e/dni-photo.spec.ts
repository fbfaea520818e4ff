import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { Customer } from '@cobijo/dev/stage/customer';
import { bornYearsAgo } from '@cobijo/dev/stage/family';
import { sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { collections } from '@cobijo/domain/registry/collections';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { dniOf, formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import type { Request } from '@playwright/test';
import { recordsIn } from '../support/records';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { pressInSandbox } from './support/checkout';
import { choosePhoto, dniPhoto } from './support/dni';
import { button, heading } from './support/locators';
import { uploadDeclaration } from './support/purchase';
import { captcha, confirm, consent, field } from './support/registration';
import { openSignedIn } from './support/signed-in';
import { expect, FIRST_VISIT, test } from './support/test';

const SMALL_PHONE = { viewport: { width: 390, height: 660 } };
test.use(SMALL_PHONE);

test('a visitor buys from a photo of their DNI, typing at most 6 fields', async ({
  openWindow,
}) => {
  const stage = await appStage();
  const { cuil, birthDate, ...buyer } = sampleRegistration(stage.today);
  const page = await openWindow({ ...SMALL_PHONE, ...FIRST_VISIT });
  const requests: Request[] = [];
  page.context().on('request', (request) => requests.push(request));
  const typed = new Set<string>();
  await page.exposeFunction('noteTyping', (name: string) => typed.add(name));
  await page.addInitScript(
    `addEventListener('input', (event) => event.inputType && noteTyping(event.target.name), true)`,
  );

  await page.goto('/register?plan=plus');
  await expect(button(page, 'Completar con foto del DNI')).toBeInViewport({ ratio: 1 });
  await expect(captcha(page)).toBeVisible();
  expect(requests.filter((each) => /dni-worker|\.wasm/.test(each.url()))).toEqual([]);

  const barcode = `00123456789@DE LA PAZ@ANA MARIA@F@${dniOf(cuil)}@A@${formatDay(birthDate)}@02/12/2019@${cuil.slice(0, 2)}${cuil.slice(10)}`;
  const photo = await dniPhoto(page, barcode, { degrees: 3 });
  const before = requests.length;
  await choosePhoto(page, photo);
  await expect(field(page, 'CUIL')).toHaveValue(formatCuil(cuil));
  await expect(field(page, 'Fecha de nacimiento')).toHaveValue(formatDay(birthDate));
  const { origin } = new URL(page.url());
  const whileReading = requests.slice(before).map((each) => `${each.method()} ${each.url()}`);
  expect(whileReading).toContainEqual(expect.stringMatching(/\.wasm$/));
  expect(whileReading.filter((each) => !each.startsWith(`GET ${origin}/assets/`))).toEqual([]);
  await expectAccessible(page);

  await field(page, 'Teléfono').fill(buyer.phone);
  await field(page, 'Dirección').fill(buyer.address);
  await field(page, 'Ciudad').fill(buyer.city);
  await field(page, 'Correo electrónico').fill(buyer.email);
  await field(page, 'Contraseña').fill(buyer.password);
  await consent(page).check();
  await captcha(page).check();
  await confirm(page).click();
  await button(page, 'Entendido').click();
  await uploadDeclaration(page, await sampleDeclaration());
  await button(page, 'Continuar con el pago').click();

  await expect(page.getByRole('radiogroup', { name: 'Medio de pago' })).toBeInViewport({
    ratio: 1,
  });
  await expect(page.getByRole('region', { name: 'Antes de pagar' })).toContainText(
    /Desde cuándo.*Carencias.*Vamos a revisar su declaración.*para arrepentirse.*Pagar con Mercado/,
  );
  await button(page, 'Pagar con Mercado Pago').click();
  await pressInSandbox(page, 'Aprobar pago');
  await expect(heading(page, '¡Pago exitoso!')).toBeVisible();

  expect([...typed]).toEqual(['phone', 'address', 'city', 'email', 'password']);
  expect(await recordsIn(stage, collections.members, { email: buyer.email })).toMatchObject([
    {
      firstName: 'Ana Maria',
      lastName: 'De la Paz',
      gender: 'Female',
      cuil,
      birthDate,
      membership: { hasPaid: true },
    },
  ]);
});

test("a relative's older card is read however it lies, and a bad photo says why", async ({
  page,
}) => {
  const stage = await appStage();
  const born = formatDay(bornYearsAgo(17, stage.today));
  const olderCard = (name: string) =>
    `@99234569    @A@1@PAZ@${name}@ARGENTINA@${born}@M@02/12/2011@00123456789@7000 @02/12/2026@277@0`;
  await openSignedIn(page, await Customer.covered(stage), '/myaccount/familia');
  await page.getByRole('link', { name: 'Sumar un familiar' }).click();

  const blank = await dniPhoto(page, null);
  for (const [photo, message] of [
    [{ ...blank, buffer: Buffer.from('hola') }, 'no es una foto'],
    [blank, 'No encontramos el código de barras'],
    [await dniPhoto(page, 'TARJETA DE EMBARQUE DE EJEMPLO'), 'no es el de un DNI'],
  ] as const) {
    await choosePhoto(page, photo);
    await expect(page.getByRole('alert')).toContainText(message, { timeout: 30_000 });
  }

  await choosePhoto(page, await dniPhoto(page, olderCard('MATEO'), { degrees: 90, share: 0.35 }));
  await expect(page.getByText('no trae el CUIL')).toBeVisible({ timeout: 30_000 });
  await expect(field(page, 'Fecha de nacimiento')).toHaveValue(born);
  await expect(field(page, 'CUIL')).toBeEmpty();

  await choosePhoto(page, await dniPhoto(page, olderCard('BRUNO'), { degrees: 205 }));
  await expect(page.getByRole('row', { name: 'Nombre Mateo Bruno' })).toBeVisible({
    timeout: 30_000,
  });
  await expectAccessible(page);
  await button(page, 'Usar los del DNI').click();
  await expect(field(page, 'Nombre')).toHaveValue('Bruno');
});
