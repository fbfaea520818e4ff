import { Customer } from '@cobijo/dev/stage/customer';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { addStaff } from '@cobijo/dev/stage/staff';
import { PNG } from '../support/files';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

test('a buyer is told of the review, sends evidence and accepts an exclusion', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const [ana, medical] = await Promise.all([
    Customer.declared(stage, { planId: 'esencial' }),
    addStaff(stage, ['medical']),
  ]);
  await openSignedIn(page, ana, '/payment');
  await expect(page.getByText('Vamos a revisar su declaración jurada')).toBeVisible();
  await ana.pay();
  await page.goto('/myaccount');
  await expect(page.getByText('revisar su declaración jurada a más tardar el')).toBeVisible();

  const reviewer = await openWindow();
  await openSignedIn(reviewer, medical, `/admin/ingresos/${new SampleReview(ana).id}`);
  await reviewer.getByRole('radio', { name: 'Pedir documentación' }).check();
  await button(reviewer, 'Enviar el pedido').click();
  await expect(reviewer.getByText('Indique qué tiene que enviar')).toBeVisible();
  await reviewer.getByRole('textbox').fill('El informe del traumatólogo');
  await expectAccessible(reviewer);
  await button(reviewer, 'Enviar el pedido').click();

  await link(page, 'Leer y responder').click();
  await expect(page.getByText('El informe del traumatólogo')).toBeVisible();
  await page
    .locator('input[type=file][multiple]')
    .setInputFiles({ name: 'informe.png', mimeType: 'image/png', buffer: PNG });
  await expect(button(page, /^Ver informe/)).toBeVisible();
  await expect(page.getByRole('list', { name: 'Envíos en curso' })).toBeHidden();
  await expectAccessible(page);
  await button(page, 'Enviar mi respuesta').click();

  await expect(button(reviewer, /^Ver informe/)).toBeVisible();
  await reviewer.getByRole('radio', { name: 'Proponer una exclusión' }).check();
  await reviewer.getByRole('textbox').fill('Cirugías de la rodilla derecha');
  await button(reviewer, 'Enviar la propuesta').click();

  await button(page, 'Irme y recuperar lo pagado').click();
  await expect(page.getByRole('dialog')).toContainText('49.000');
  await button(page, 'Cancelar').click();
  await button(page, 'Aceptar la exclusión').click();
  await button(page, 'Sí, la acepto').click();
  await expect(reviewer.getByText('Aceptado con exclusión')).toBeVisible();
  await page.goto('/myaccount/cobertura');
  await expect(page.getByText('Cirugías de la rodilla derecha')).toBeVisible();
});
