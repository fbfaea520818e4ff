import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { addDays, monthOf } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { dniOf, formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { PNG, textOfPdf } from '../support/files';
import { insurerPdf } from '../support/insurer-pdf';
import { appStage } from '../support/stages';
import { uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, link } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { DESKTOP, expect, PHONE, test } from './support/test';

test.use(DESKTOP);

const pdfNamed = (name: string, buffer: Buffer) => ({ name, mimeType: 'application/pdf', buffer });

test('the export leaves out those in grace until they are added', async ({ page }) => {
  const stage = await appStage();
  const [paid, late] = [uniqueSurname(), uniqueSurname()];
  await openSignedIn(page, await addAdmin(stage), '/admin/users');
  await Customer.covered(stage, { lastName: paid });
  await Customer.covered(stage.on(addDays(stage.today, -40)), { lastName: late });

  await button(page, 'Exportar nómina').click();
  await expect(page.getByText(/Quedan? afuera [\d.]+ titular/)).toBeVisible();
  await expectAccessible(page);
  await page.route('**/operations', async (route) => {
    if (route.request().postData()?.includes('startExport'))
      await expect(button(page, 'Generando...')).toBeVisible();
    await route.continue();
  });
  const first = await downloadFrom(button(page, 'Generar'));
  expect(first.name).toMatch(/^nomina-[\d-]+\.csv$/);
  expect(first.bytes.toString()).toContain(paid);
  expect(first.bytes.toString()).not.toContain(late);

  await button(page, 'Exportar nómina').click();
  await page.getByLabel('Incluir a quienes están en gracia').check();
  const second = await downloadFrom(button(page, 'Generar'));
  expect(second.bytes.toString()).toMatch(new RegExp(`${late}.*;En gracia;`));
});

test('uploads reach their members, and the rest are retried or assigned by hand', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const customer = await Customer.covered(stage, { lastName: uniqueSurname() });
  const ana = await customer.member();
  const eva = await (await Customer.covered(stage, { lastName: uniqueSurname() })).member();
  const hers = await insurerPdf([`CUIL ${formatCuil(ana.cuil)}`]);
  const [readable, scan] = [ana, eva].map(({ lastName }) => `${lastName}.pdf`);
  const account = await openWindow(PHONE);
  await openSignedIn(account, customer);

  const admin = await addAdmin(stage);
  // As release 1.0.0 left its admins, with no claim to upload.
  await stage.services.auth.setCustomUserClaims(admin.uid, null);
  await openSignedIn(page, admin, '/admin/users');
  await link(page.getByRole('main'), 'Subir certificados').click();
  await button(page, 'Subir certificados').click();
  await page
    .getByLabel(`Certificados de ${formatMonth(monthOf(stage.today))}`)
    .setInputFiles([
      pdfNamed(readable!, hers),
      pdfNamed(scan!, await insurerPdf()),
      pdfNamed('foto.pdf', PNG),
    ]);
  await page.route('**/operations', (route) =>
    route.request().postData()?.includes(readable!) ? route.abort() : route.continue(),
  );
  await button(page, 'Confirmar').click();
  const report = page.getByRole('group', { name: 'Resultado de la subida' });
  await expect(report.getByRole('alert')).toContainText('No se pudo subir los certificados');
  await expect(report.getByRole('listitem')).toHaveText([
    new RegExp(`Error al subir certificado ${readable}Fallo en el servidor, inténtelo de nuevo`),
    /Error al subir certificado foto.pdfEl archivo no es un PDF/,
  ]);
  await expectAccessible(page);
  await page.unroute('**/operations');
  await button(report, `Reintentar ${readable}`).click();
  await expect(report).toContainText('1 asignado, 1 para asignar a mano, 1 con error');

  const ours = await downloadFrom(button(account, 'Versión con QR'));
  expect(await textOfPdf(ours.bytes)).toContain(ana.lastName);
  expect((await downloadFrom(button(account, 'Descargar certificado'))).bytes).toEqual(hers);

  await page.reload();
  await button(page, `Asignar ${scan}`).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Buscar al titular').fill(dniOf(ana.cuil));
  await dialog.getByRole('radio', { name: ana.lastName }).check();
  await expect(button(dialog, 'Reemplazar')).toBeVisible();
  await expectAccessible(page);
  await dialog.getByLabel('Buscar al titular').fill(eva.lastName);
  await dialog.getByRole('radio', { name: eva.lastName }).check();
  await button(dialog, 'Asignar').click();
  await expect(button(page, `Reasignar ${scan}`)).toBeVisible();

  await page.getByLabel('Buscar el de un titular').fill(ana.lastName);
  await button(page, `Quitar ${readable}`).click();
  await button(dialog, 'Quitar').click();
  await expect(button(account, 'Versión con QR')).toBeHidden();
});
