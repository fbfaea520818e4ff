import { randomInt } from 'node:crypto';
import { expect, type Page } from '@playwright/test';
import { button, heading, link } from './locators';

export const pdfFile = (bytes: Uint8Array, name = 'declaracion.pdf') => ({
  name,
  mimeType: 'application/pdf',
  buffer: Buffer.from(bytes),
});

export const fileInput = (page: Page) => page.locator('input[type="file"]');
export const total = (page: Page) => page.getByRole('status', { name: 'Total' });

export async function uploadDeclaration(page: Page, bytes: Uint8Array) {
  await fileInput(page).setInputFiles(pdfFile(bytes));
  await button(page, 'Subir declaración jurada').click();
  await expect(page.getByText('Archivo subido correctamente')).toBeVisible();
  await expect(button(page, 'Declaración Jurada Subida')).toBeVisible();
}

/** A renewal has a button for each way. A first payment picks one, and then has one button. */
export async function payWith(page: Page, way: string) {
  const radio = page.getByRole('radio', { name: way });
  await expect(radio.or(button(page, way)).first()).toBeVisible();
  if (await radio.isVisible()) await radio.check();
  await button(page, way).click();
}

export async function chooseTransfer(page: Page) {
  await payWith(page, 'Transferencia bancaria');
  await expect(heading(page, 'Haga la transferencia')).toBeVisible();
}

export async function fillTransferForm(
  page: Page,
  amount: string,
  bankReference = `00${randomInt(1e9, 1e10)}`,
) {
  await link(page, 'Ya hice la transferencia').click();
  await page.getByLabel('Número de referencia').fill(bankReference);
  await page.getByLabel('Monto transferido').fill(amount);
}

export const confirmation = (page: Page) =>
  page.getByRole('dialog', { name: 'Recibimos su aviso de pago' });

/** From a declaration that was just handed in, to the confirmation of the report. */
export async function reportFirstTransfer(page: Page, amount: string) {
  await button(page, 'Continuar con el pago').click();
  await chooseTransfer(page);
  await fillTransferForm(page, amount);
  await button(page, 'Informar transferencia').click();
  await expect(confirmation(page)).toBeVisible();
}
