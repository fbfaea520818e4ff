import { Customer } from '@cobijo/dev/stage/customer';
import { addStaff } from '@cobijo/dev/stage/staff';
import { appStage } from '../support/stages';
import { reportedTransfer, saveStatus, turnTo, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { heading, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, test } from './support/test';

test('a treasurer sees their work arrive, settles one item and is offered the next', async ({
  page,
}) => {
  const stage = await appStage();
  await openSignedIn(page, await addStaff(stage, ['treasury']), '/admin');
  await expect(heading(page, 'Bienvenido al panel de administrador')).toBeVisible();
  const queue = page.getByRole('region', { name: 'Para atender' });

  const asker = await Customer.covered(stage, { lastName: uniqueSurname() });
  await asker.call('makeRequest', { kind: 'correction', detail: 'Mi apellido lleva tilde' });
  const [first, second] = [await reportedTransfer(stage), await reportedTransfer(stage)];
  const row = await turnTo(link(queue, first.name));
  await expect(link(queue, 'Corrección de datos')).toBeHidden();
  await expectAccessible(page);

  await row.click();
  const bar = page.getByRole('navigation', { name: 'Cola de trabajo' });
  await expect(bar).toContainText(second.name);
  await expect(page.getByRole('combobox', { name: 'Estado' })).toHaveCount(1);
  await saveStatus(page.getByRole('main'), 'Aprobada');
  await expect(bar).toContainText('Este caso ya no está pendiente');
  expect((await first.read()).status).toBe('aprobada');
  await expect(link(bar, 'Abrir el siguiente')).toBeFocused();
  await expectAccessible(page);

  await page.keyboard.press('Enter');
  await saveStatus(page.getByRole('main'), 'Aprobada');
  await expect.poll(async () => (await second.read()).status).toBe('aprobada');
});
