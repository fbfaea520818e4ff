import { sampleDeclaration } from '@cobijo/dev/demo/sample-declaration';
import { sampleRegistration } from '@cobijo/dev/stage/sample-people';
import { addMonths, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { PNG, textOfPdf } from '../support/files';
import { appStage } from '../support/stages';
import { openTransfersAsAdmin, saveStatus, transferRow, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, heading, link, valueOf } from './support/locators';
import {
  chooseTransfer,
  confirmation,
  fileInput,
  fillTransferForm,
  total,
  uploadDeclaration,
} from './support/purchase';
import { fillRegistration } from './support/registration';
import { expect, PHONE, test, WITH_MOTION } from './support/test';

test.use({ ...PHONE, ...WITH_MOTION });

test('a visitor buys a plan by transfer, an admin approves it, and the certificate downloads', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const { today } = stage;
  const buyer = sampleRegistration(today, { firstName: 'María Inés', lastName: uniqueSurname() });
  const name = `${buyer.firstName} ${buyer.lastName}`;
  const expiresOn = formatDay(addMonths(today, 12));
  const admin = await openWindow();
  await openTransfersAsAdmin(admin, stage);

  await test.step('picks a plan and registers', async () => {
    await page.goto('/');
    await link(page, 'Adquirir Salud Plus').click();
    await fillRegistration(page, buyer);
    await button(page, 'Confirmar').click();
  });

  await test.step('hands in the declaration', async () => {
    const form = await downloadFrom(button(page, 'Descargar formulario'));
    expect(await textOfPdf(form.bytes)).toMatch(/declaración jurada/i);
    await expectAccessible(page);
    await button(page, 'Entendido').click();
    await expect(button(page, 'Continuar con el pago')).toBeDisabled();
    await uploadDeclaration(page, await sampleDeclaration());
    await expectAccessible(page);
    await button(page, 'Continuar con el pago').click();
  });

  await test.step('chooses the billing', async () => {
    await expect(total(page)).toHaveText('Total $ 115.000/mes');
    await page.getByRole('radio', { name: 'ANUAL' }).check();
    await expect(total(page)).toContainText('$ 1.242.000');
    await expect(total(page)).toContainText('Aplicado un 10% de descuento');
    await expect(page.getByLabel('A pagar en')).toHaveText('PAGO ÚNICO');
    await expect(valueOf(page, 'Titular')).toHaveText(name);
    await expect(valueOf(page, 'Cobertura indemnizatoria')).toHaveText(formatDay(today));
    await expectAccessible(page);
    await chooseTransfer(page);
  });

  const referenceCode = await valueOf(page, 'Su código de referencia').innerText();

  await test.step('reports the transfer', async () => {
    await expectAccessible(page);
    await fillTransferForm(page, '$ 1.242.000,00');
    await fileInput(page).setInputFiles({ name: 'pago.png', mimeType: 'image/png', buffer: PNG });
    await expectAccessible(page);
    await button(page, 'Informar transferencia').click();
    await expect(confirmation(page)).toBeVisible();
    await expectAccessible(page);
    await button(confirmation(page), 'Ir a mi cuenta').click();
    await expect(heading(page, 'Cuenta Inactiva - Pendiente de aprobación de pago.')).toBeVisible();
  });

  await test.step('the admin sees the row arrive and approves it', async () => {
    const row = await transferRow(admin, name);
    await expect(row).toContainText('$ 1.242.000');
    await expect(row.getByRole('rowheader')).toContainText(referenceCode);
    await expect(button(row, 'Comprobante')).toBeVisible();
    await expect(row.getByLabel('Fecha de pago')).toHaveValue(formatDay(today));
    await saveStatus(row, 'Aprobada');
    await expect(admin.getByText('Usuario aprobado')).toBeVisible();
    await expect(row).toBeHidden();
  });

  await test.step('the open account turns active and gives the certificate', async () => {
    await expect(page.getByText('Activo', { exact: true })).toBeVisible();
    await expect(valueOf(page, 'Vencimiento')).toHaveText(expiresOn);
    const policyNumber = await valueOf(page, 'Póliza').innerText();
    const certificate = await downloadFrom(button(page, 'Descargar certificado'));
    expect(certificate.name).toMatch(/^certificado.*\.pdf$/i);
    const text = await textOfPdf(certificate.bytes);
    const facts = [name, formatCuil(buyer.cuil), 'Salud Plus', policyNumber];
    const dates = [formatMonth(monthOf(today)), formatDay(today), expiresOn];
    for (const printed of [...facts, ...dates]) expect(text).toContain(printed);
  });
});
