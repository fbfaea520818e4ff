import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import { drive } from '../support/drive';
import { sandboxUrl } from '../support/http';
import { appStage } from '../support/stages';
import { reportedTransfer, saveStatus, transferRow } from './support/admin';
import { checkoutOf } from './support/checkout';
import { button, heading } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, test } from './support/test';

test('a member reads of a late decline, a second payment, its refund and a chargeback', async ({
  page,
}) => {
  const customer = await Customer.declared(await appStage());
  const { url } = await checkoutOf(customer);
  const pay = (action: string) => drive(url, { action });
  const then = ({ payment }, action: string) =>
    drive(`${sandboxUrl}/payments/${payment.id}/${action}`);

  const reviewed = await pay('review');
  await openSignedIn(page, customer);
  await expect(page.getByText('Pago en revisión')).toBeVisible();
  await then(reviewed, 'decline');
  await expect(page.getByText('estaba en revisión y no fue aprobado')).toBeVisible();

  const first = await pay('approve');
  await expect.poll(async () => (await customer.standing()).state).toBe('active');
  const second = await pay('approve');
  await page.goto(second.returnUrl);
  await expect(page.getByText('así que es un segundo pago')).toBeVisible();
  await expect(heading(page, '¡Pago exitoso!')).toBeHidden();

  await page.getByRole('link', { name: 'Continuar' }).click();
  await expect(heading(page, /^Hola/)).toBeVisible();
  await then(second, 'refund');
  await expect(page.getByText('Se devolvió su pago retenido')).toBeVisible();
  await then(first, 'chargeback');
  await expect(page.getByText('Su póliza terminó, y hoy no tiene cobertura.')).toBeVisible();
});

test('an admin is warned before counting the same money twice', async ({ page }) => {
  const stage = await appStage();
  const payer = await Customer.declared(stage);
  const { bankReference } = await stage.get(collections.transfers.doc(await payer.pay()));
  const other = await reportedTransfer(stage, {}, { bankReference: `000${bankReference}` });
  await openSignedIn(page, await addAdmin(stage), `/admin/users/${payer.uid}?ver=pagos`);
  const dialog = page.getByRole('dialog');

  await button(page, 'Registrar un pago').click();
  await dialog.getByLabel('Monto recibido').fill('49.000');
  await dialog.getByLabel('Cómo llegó el dinero').selectOption({ label: 'En efectivo' });
  await dialog.getByLabel('Motivo').fill('Pagó en la oficina');
  await button(dialog, 'Registrar el pago').click();
  await expect(dialog).toContainText('Ya recibimos de este titular un pago de');
  await dialog.getByLabel('Fueron dos pagos distintos').check();
  await button(dialog, 'Registrar el pago').click();
  await expect(dialog).toBeHidden();
  expect(await payer.ledger()).toMatchObject([{ method: 'transfer' }, { channel: 'cash' }]);

  await page.goto('/admin/transfers');
  await saveStatus(await transferRow(page, other.name), 'Aprobada');
  await expect(dialog).toContainText('ya se usó en un pago de');
  expect(await other.customer.ledger()).toEqual([]);
  await button(dialog, 'Hubo dos ingresos').click();
  await expect(page.getByText('Usuario aprobado')).toBeVisible();
});
