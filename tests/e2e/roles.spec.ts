import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative, requestRelative } from '@cobijo/dev/stage/family';
import { addStaff } from '@cobijo/dev/stage/staff';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, heading, link } from './support/locators';
import { tab } from './support/member-file';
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
  const refused = /No pudimos|incapacidad|cardiológico|Registrar un pago|Datos de salud/;
  for (const [name, text] of [
    ['Resumen', 'Enlace de pago'],
    ['Historial', 'Alta de familiar rechazada'],
    ['Pagos', 'Comprobante'],
    ['Datos', 'Corregir datos'],
  ] as const) {
    await tab(page, name).click();
    await expect(main).toContainText(text);
    await expect(main).not.toContainText(/Cargando/);
    await expect(main).not.toContainText(refused);
  }

  await holdOnly('treasury');
  await expect(main).not.toContainText(/No pudimos|Corregir datos|Dar de baja/);
  await tab(page, 'Pagos').click();
  await expect(button(page, 'Registrar un pago')).toBeVisible();
  await page.goto(`/admin/users/${ana.uid}?ver=salud`);
  await expect(main).toContainText('Todavía no hay ninguna');
  await expect(main).not.toContainText(/No pudimos|Enlace de pago|Datos de salud/);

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
