import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer } from '@cobijo/dev/stage/staff';
import { addDays, addMonths } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { collections } from '@cobijo/domain/registry/collections';
import { settings } from '@cobijo/domain/shared/settings';
import { paddedTo, PNG } from '../support/files';
import { recordsIn } from '../support/records';
import { appStage } from '../support/stages';
import { openSection } from './support/account';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, heading, link, valueOf, withoutPdfViewer } from './support/locators';
import { loseNextAnswer } from './support/network';
import {
  chooseTransfer,
  confirmation,
  fileInput,
  fillTransferForm,
  pdfFile,
  total,
  uploadDeclaration,
} from './support/purchase';
import { signIn } from './support/sign-in';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

test.use({ ...PHONE, permissions: ['clipboard-read', 'clipboard-write'] });

const MAX_DECLARATION_BYTES = 5_242_880;

const declarationsOf = ({ stage, uid }: Customer) =>
  recordsIn(stage, collections.declarations(uid));
const transfersOf = ({ stage, uid }: Customer) =>
  recordsIn(stage, collections.transfers, { memberId: uid });

test('each bad declaration gets its own message, and one at the size limit is taken', async ({
  page,
}) => {
  const customer = await Customer.register(await appStage());
  const pdf = await sampleDeclaration();
  await openSignedIn(page, customer, '/payment');
  await button(page, 'Entendido').click();

  for (const [bytes, message] of [
    [PNG, 'El archivo es una imagen, no un PDF.'],
    [Buffer.alloc(0), 'El archivo está vacío.'],
    [
      paddedTo(pdf, MAX_DECLARATION_BYTES + 1),
      'El archivo es muy pesado. Tamaño máximo permitido: 5 MB. Tamaño de archivo: 5,01 MB.',
    ],
  ] as const) {
    await fileInput(page).setInputFiles(pdfFile(bytes));
    await expect(page.getByText(message)).toBeVisible();
    await expect(button(page, 'Subir declaración jurada')).toBeDisabled();
  }
  await expectAccessible(page);

  await uploadDeclaration(page, paddedTo(pdf, MAX_DECLARATION_BYTES));
  expect(await declarationsOf(customer)).toMatchObject([{ size: MAX_DECLARATION_BYTES }]);
});

test('a reload at any step resumes there, and a double click counts once', async ({ page }) => {
  const customer = await Customer.register(await appStage(), { planId: 'esencial' });
  await openSignedIn(page, customer, '/payment');
  await button(page, 'Entendido').click();
  await fileInput(page).setInputFiles(pdfFile(await sampleDeclaration()));
  await button(page, 'Subir declaración jurada').dblclick();
  await expect(button(page, 'Declaración Jurada Subida')).toBeVisible();

  await page.reload();
  await page.getByRole('radio', { name: 'ANUAL' }).check();
  await page.reload();
  await expect(total(page)).toContainText('$ 529.200');
  await page.getByRole('radio', { name: 'Transferencia bancaria' }).check();
  await button(page, 'Transferencia bancaria').dblclick();
  await expect(heading(page, 'Haga la transferencia')).toBeVisible();

  await page.reload();
  await fillTransferForm(page, '529200', 'OP-778');
  await page.reload();
  await expect(page.getByLabel('Número de referencia')).toHaveValue('OP-778');
  await button(page, 'Informar transferencia').dblclick();
  await expect(confirmation(page)).toBeVisible();

  await page.reload();
  await expect(heading(page, 'Pago en revisión')).toBeVisible();
  await expect(valueOf(page, 'Número de referencia')).toHaveText('OP-778');
  await expectAccessible(page);
  expect(await declarationsOf(customer)).toHaveLength(1);
  expect(await transfersOf(customer)).toMatchObject([{ amount: 52_920_000 }]);
  const orders = await recordsIn(customer.stage, collections.orders, { memberId: customer.uid });
  expect(orders).toHaveLength(1);
});

test('a dropped connection loses nothing and counts nothing twice', async ({ page, context }) => {
  const customer = await Customer.register(await appStage(), { planId: 'esencial' });
  const noConnection = page.getByText('No pudimos conectarnos.');
  await openSignedIn(page, customer, '/payment');
  await button(page, 'Entendido').click();
  await fileInput(page).setInputFiles(pdfFile(await sampleDeclaration()));
  const upload = button(page, 'Subir declaración jurada');

  await context.setOffline(true);
  await upload.click();
  await expect(page.getByText('Error al subir archivo, volver a intentar')).toBeVisible();
  await context.setOffline(false);
  await loseNextAnswer(page, 'submitDeclaration');
  await upload.click();
  await expect(noConnection).toBeVisible();
  await upload.click();
  await button(page, 'Continuar con el pago').click();
  expect(await declarationsOf(customer)).toHaveLength(1);

  await chooseTransfer(page);
  await fillTransferForm(page, '49.000');
  await context.setOffline(true);
  await button(page, 'Informar transferencia').click();
  await expect(noConnection).toBeVisible();
  await expect(page.getByLabel('Monto transferido')).toHaveValue('49.000');
  await context.setOffline(false);
  await loseNextAnswer(page, 'reportTransfer');
  // The page hears of the transfer from its listener, maybe before the answer is lost.
  const answerLost = page.waitForEvent('requestfailed', (request) =>
    Boolean(request.postData()?.includes('"reportTransfer"')),
  );
  await button(page, 'Informar transferencia').click();
  await answerLost;
  await expect(heading(page, 'Pago en revisión')).toBeVisible();
  expect(await transfersOf(customer)).toHaveLength(1);
});

test('the bank details copy, and the form names what is wrong', async ({ page }) => {
  const stage = await appStage();
  const customer = await Customer.declared(stage, { planId: 'esencial' });
  await customer.order();
  await openSignedIn(page, customer);
  await link(page, 'Continuar con la compra').click();

  for (const [label, text] of Object.entries({
    CBU: settings.bankAccount.cbu,
    alias: settings.bankAccount.alias,
    monto: '49000',
    'código de referencia': (await customer.member()).referenceCode,
  })) {
    await button(page, `Copiar ${label}`).click();
    await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(text);
  }
  await expect(page.getByText('Copiado al portapapeles')).toBeVisible();

  await fillTransferForm(page, '48.000', '');
  await page.getByLabel('Fecha de pago').fill(addDays(stage.today, 1));
  await fileInput(page).setInputFiles(pdfFile(Buffer.from('hola'), 'comprobante.pdf'));
  await expect(page.getByText('El comprobante debe ser una foto')).toBeVisible();
  await button(page, 'Informar transferencia').click();
  await expect(page.getByText('Este campo es obligatorio')).toBeVisible();
  await expect(page.getByText('El monto no coincide con el plan adquirido')).toBeVisible();
  await expect(page.getByText('La fecha no puede ser futura')).toBeVisible();
  await expectAccessible(page);
  expect(await transfersOf(customer)).toEqual([]);

  await link(page, 'Volver').click();
  await link(page, 'Cambiar Método').click();
  await expect(heading(page, 'Elija cómo pagar')).toBeVisible();
});

test("another user's id in the address shows nothing of theirs", async ({ page }) => {
  const stage = await appStage();
  const other = await Customer.declared(stage, { firstName: 'Ajena', planId: 'plus' });
  const customer = await Customer.declared(stage, { firstName: 'Propia', planId: 'esencial' });
  await signIn(page, customer, `/paymentproduct/${other.uid}`);
  await expect(valueOf(page, 'Titular')).toHaveText('Propia Paz');
  await expect(page).toHaveURL(`/paymentproduct/${customer.uid}`);
  await expect(page.getByText('Ajena')).toHaveCount(0);
});

test('buying for someone else keeps the plan and the producer', async ({ page }) => {
  const stage = await appStage();
  const { dni } = await addProducer(stage, { firstName: 'Renata' });
  await openSignedIn(
    page,
    await Customer.declared(stage, { planId: 'plus', producerDni: dni }),
    '/payment',
  );
  await link(page, 'Es para otra persona').click();
  await expect(heading(page, 'Un plan para otra persona')).toBeVisible();
  await expect(page.getByLabel('Nombre', { exact: true })).toHaveValue('');
  expect(await page.evaluate(() => history.state.usr)).toMatchObject({ planId: 'plus' });
  await expect(page.getByRole('combobox', { name: 'Productor' })).toHaveValue(/Renata/);
});

test("a plan picked here beats the account's, and one for another age gives way", async ({
  page,
}) => {
  const customer = await Customer.declared(await appStage(), { planId: 'esencial' });
  await openSignedIn(page, customer);
  await link(page, 'Ver los planes').click();
  await link(page, 'Adquirir Salud Senior').click();
  await expect(
    page.getByText('Con 40 años le corresponde Salud Esencial o Salud Plus'),
  ).toBeVisible();
  await expect(button(page, /^Pagar/)).toBeHidden();
  await expectAccessible(page);

  await button(page, 'Elegir Salud Plus').click();
  await expect(total(page)).toContainText('$ 115.000');
  await expect.poll(async () => (await customer.member()).choice?.planId).toBe('plus');
});

test('the declaration can be replaced during a review, with a warning', async ({ page }) => {
  const stage = await appStage();
  const customer = await Customer.declared(stage);
  await customer.report(await customer.order());
  const replacement = paddedTo(await sampleDeclaration(), 400_000);
  await withoutPdfViewer(page);
  await openSignedIn(page, customer);
  await openSection(page, 'Mi plan');
  await link(page, 'Reemplazar').click();
  await expect(page.getByText(`empezará el ${formatDay(stage.today)}`)).toBeVisible();
  await uploadDeclaration(page, replacement);
  await expect
    .poll(async () =>
      (await downloadFrom(button(page, 'Ver declaración'))).bytes.equals(replacement),
    )
    .toBe(true);
});

test('arrears are itemised and keep their plan', async ({ page }) => {
  const stage = await appStage();
  const anchor = addDays(addMonths(stage.today, -2), -10);
  await openSignedIn(page, await Customer.covered(stage.on(anchor)), '/payment');
  await expect(
    page.getByRole('list', { name: 'Cuotas a pagar' }).getByRole('listitem'),
  ).toContainText([1, 2].map((months) => `Cuota del ${formatDay(addMonths(anchor, months))}`));
  await expect(total(page)).toHaveText('Total $ 98.000');
  await expect(page.getByRole('radio')).toHaveCount(0);
  await expectAccessible(page);
  await chooseTransfer(page);
  await expect(valueOf(page, 'Monto (Salud Esencial, mensual)')).toHaveText('$ 98.000');
});

test('an expired order hides the bank details, yet a transfer made in time can be reported', async ({
  page,
}) => {
  const stage = await appStage();
  const orderedOn = addDays(stage.today, -10);
  const customer = await Customer.declared(stage.on(orderedOn));
  const { lastDay } = await customer.order();
  await openSignedIn(page, customer, '/payment/transferencia');
  await expect(page.getByText(`Este monto venció el ${formatDay(lastDay)}`)).toBeVisible();
  await expect(button(page, 'Copiar CBU')).toBeHidden();
  await fillTransferForm(page, '49000');
  await page.getByLabel('Fecha de pago').fill(orderedOn);
  await button(page, 'Informar transferencia').click();
  await expect(confirmation(page)).toBeVisible();
  expect(await transfersOf(customer)).toMatchObject([{ claimedPaidOn: orderedOn }]);
});
