import { randomInt } from 'node:crypto';
import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative } from '@cobijo/dev/stage/family';
import { addStaff } from '@cobijo/dev/stage/staff';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { appStage } from '../support/stages';
import { openTransfersAsAdmin, reportedTransfer, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, heading, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { DESKTOP, expect, PHONE, test } from './support/test';

test.use(DESKTOP);

test('support finds a debtor by name, by their partner’s phone and by a tracking code', async ({
  page,
}) => {
  const stage = await appStage();
  const { today } = stage;
  const [lastName, number] = [uniqueSurname(), randomInt(4_000_000, 5_000_000)];
  const holder = await Customer.covered(stage.on(addDays(today, -40)), {
    firstName: 'Raúl',
    lastName,
  });
  await insureRelative(holder, { relation: 'partner', firstName: 'Inés', phone: `351 ${number}` });
  stage.on(today);
  const { code } = await holder.call('makeRequest', { kind: 'correction', detail: 'Mi domicilio' });
  await openSignedIn(page, await addStaff(stage, ['support']), '/admin/mora');
  await expect(heading(page, 'Lista de mora')).toBeVisible();
  await link(page, /^Escribir por WhatsApp/)
    .first()
    .waitFor();
  await expectAccessible(page);
  const file = `/admin/users/${holder.uid}`;

  await page.keyboard.press('Control+k');
  await page.keyboard.type(lastName.toUpperCase());
  const results = page.getByRole('listbox').getByRole('option');
  await expect(results).toHaveText([/^Raúl .*Titular/, /^Inés .*Cónyuge o conviviente de Raúl/]);
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await expect(results.last()).toHaveAttribute('aria-selected', 'true');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(file);

  // Enter comes before the result, as it does after pasting.
  await page.keyboard.press('Control+k');
  await page.keyboard.insertText(code.toLowerCase());
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article')).toContainText(['Mi domicilio']);
  await page.keyboard.press('Control+k');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();

  await link(page, 'Usuarios').click();
  await page.getByLabel('Deuda').selectOption('Con deuda');
  await page.getByLabel('Buscar').fill(holder.registration.cuil);
  await expect(page).toHaveURL(/buscar/);
  await expect(page.getByRole('row', { name: lastName })).toContainText('$ 49.000');
  await button(page, 'Exportar lista').click();
  const { bytes } = await downloadFrom(button(page, 'Descargar CSV'));
  expect(bytes.toString().split('\r\n')).toEqual([
    expect.stringMatching(/^\uFEFFApellido;/),
    expect.stringMatching(`^${lastName};Raúl;.*;49000,00;`),
    '',
  ]);

  await page.setViewportSize(PHONE.viewport);
  await button(page, 'Buscar persona').click();
  await page.keyboard.type(`0351 15 ${number}`);
  await results.filter({ hasText: 'Inés' }).click();
  await expect(page).toHaveURL(file);
});

test('transfers are searched and settled one after another without the mouse', async ({ page }) => {
  const stage = await appStage();
  const lastName = uniqueSurname();
  const reported = [
    await reportedTransfer(stage, { lastName }),
    await reportedTransfer(stage, { lastName }),
  ];
  await reportedTransfer(stage);
  await openTransfersAsAdmin(page, stage);
  await page.getByLabel('Buscar una transferencia').fill(lastName);
  await expect(page.getByRole('rowheader')).toHaveCount(2);
  const names = link(page, lastName);

  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key);
  await expect(names.last()).toBeFocused();
  for (const key of ['a', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('Usuario aprobado')).toBeVisible();
  await expect(names).toHaveCount(1);
  await expect(names).toBeFocused();
  await page.keyboard.press('r');
  await page.keyboard.type('No aparece');
  for (const key of ['Tab', 'Enter']) await page.keyboard.press(key);
  await expect(page.getByText('Usuario rechazado')).toBeVisible();
  const settled = await Promise.all(reported.map(({ read }) => read()));
  expect(settled.map(({ status, rejectionReason }) => [status, rejectionReason]).sort()).toEqual([
    ['aprobada', null],
    ['rechazada', 'No aparece'],
  ]);
});
