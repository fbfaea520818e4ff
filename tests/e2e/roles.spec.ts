import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative, requestRelative } from '@cobijo/dev/stage/family';
import { addStaff } from '@cobijo/dev/stage/staff';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, heading, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { DESKTOP, expect, test } from './support/test';

test.use(DESKTOP);

test("a member's file follows the reader's roles, and the holder still sees the health facts", async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const [ana, staff] = await Promise.all([Customer.covered(stage), addStaff(stage, ['support'])]);
  await insureRelative(
    ana,
    { isTotallyDisabled: true },
    { uid: (await addStaff(stage, ['medical'])).uid },
  );
  await stage.call('system', 'rejectRelative', {
    memberId: ana.uid,
    relativeId: await requestRelative(ana, { relation: 'partner', firstName: 'Julián' }),
    reason: 'Falta el informe cardiológico',
  });
  const holdOnly = (role: string) =>
    stage.call('system', 'changeStaffRoles', { uid: staff.uid, roles: [role] });
  const main = page.getByRole('main');

  await openSignedIn(page, staff, `/admin/users/${ana.uid}`);
  await expect(button(page, 'Corregir datos')).toBeVisible();
  await expect(main).toContainText('Alta de familiar rechazada');
  await expect(main).toContainText('$ 49.000');
  await expect(main).not.toContainText(/No pudimos|incapacidad|cardiológico|Registrar un pago/);

  await holdOnly('treasury');
  await expect(button(page, 'Registrar un pago')).toBeVisible();
  await expect(main).not.toContainText(/No pudimos|Corregir datos|Datos de salud/);

  await holdOnly('medical');
  await button(page, 'Consultar').click();
  await expect(main).toContainText('Con incapacidad total');
  await expect(main).toContainText('Falta el informe cardiológico');
  await expect(link(page, /^Transferencias/)).toHaveCount(0);

  await page.goto('/admin/transfers');
  await expect(heading(page, 'Su cuenta no tiene permiso para ver esta sección')).toBeVisible();
  await expectAccessible(page);

  const own = await openWindow();
  await openSignedIn(own, ana, '/myaccount/familia');
  await expect(own.getByRole('main')).toContainText('Falta el informe cardiológico');
  await expect(own.getByRole('main')).not.toContainText('Por su edad');
});
