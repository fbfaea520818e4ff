import { review } from '@cobijo/dev/stage/customer';
import { randomInt } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { expect, type Locator, type Page } from '@playwright/test';
import { PNG } from '../../support/files';
import { recordsIn } from '../../support/records';
import { button, heading } from './locators';
import { openSignedIn } from './signed-in';

/** Every test shares the admin's lists, so each looks for a surname of its own. */
export const uniqueSurname = () =>
  `Muñoz ${Array.from({ length: 8 }, (_, at) => String.fromCharCode((at ? 97 : 65) + randomInt(26))).join('')}`;

export async function openTransfersAsAdmin(page: Page, stage: Stage) {
  await openSignedIn(page, await addAdmin(stage), '/admin/transfers');
  await expect(heading(page, /^Transferencias$/)).toBeVisible();
}

/** Turns the pages of a list, without reloading, until the row is on screen. */
export async function turnTo(row: Locator) {
  const next = button(row.page(), 'Siguiente').and(row.page().locator(':enabled'));
  await expect(async () => {
    if ((await next.isVisible()) && !(await row.isVisible())) await next.click({ timeout: 1000 });
    await expect(row).toBeVisible({ timeout: 1000 });
  }).toPass({ timeout: 60_000, intervals: [0] });
  return row;
}

export const transferRow = (page: Page, holder: string) =>
  turnTo(page.getByRole('rowgroup', { name: holder }));

export async function saveStatus(row: Locator, label: 'Aprobada' | 'Pendiente' | 'Rechazada') {
  await row.getByLabel('Estado').selectOption({ label });
  await button(row, 'Guardar').click();
}

export async function reportedTransfer(stage: Stage, registration = {}, report = {}) {
  const name = uniqueSurname();
  const customer = await Customer.declared(stage, { lastName: name, ...registration });
  const receiptUploadId = await customer.upload(PNG);
  const id = await customer.report(await customer.order(), { receiptUploadId, ...report });
  return { name, customer, read: () => stage.get(collections.transfers.doc(id)) };
}

/** Approves the one transfer of a buyer who registered in the browser, and gives it. */
export async function approveTransferOf(stage: Stage, { email }: { email: string }) {
  const [transfer] = await recordsIn(stage, collections.transfers, { 'holder.email': email });
  await review(stage, transfer!.id, 'aprobada');
  return transfer!;
}
