import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { strFromU8, unzipSync } from 'fflate';
import { appStage } from '../support/stages';
import { openSection } from './support/account';
import { turnTo, uniqueSurname } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, downloadFrom, heading, link } from './support/locators';
import { endSignedOut, mailedLink } from './support/requests';
import { signIn } from './support/sign-in';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

test.use(PHONE);

test('a member changes her sign-in, takes her data, withdraws, and is refunded and erased', async ({
  page,
  openWindow,
}) => {
  test.slow();
  const stage = await appStage();
  const lastName = uniqueSurname();
  const ana = await Customer.covered(stage, { lastName });
  const login = { email: sampleEmail('nueva'), password: 'otra-clave-larga' };
  const card = (name: string) => page.getByRole('region', { name });

  await test.step('password and e-mail', async () => {
    await signIn(page, ana);
    await openSection(page, 'Perfil');
    await link(page, 'Correo y contraseña').click();
    const passwordCard = card('Cambiar la contraseña');
    await passwordCard.getByLabel('Contraseña actual').fill('no-es-esta');
    await passwordCard.getByLabel('Contraseña nueva').fill(login.password);
    await button(page, 'Guardar la contraseña').click();
    await expect(passwordCard).toContainText('La contraseña es incorrecta');
    await expectAccessible(page);
    await passwordCard.getByLabel('Contraseña actual').fill(ana.password);
    await button(page, 'Guardar la contraseña').click();
    await expect(page.getByText('Contraseña cambiada')).toBeVisible();

    await page.getByLabel('Correo nuevo').fill(login.email);
    await card('Cambiar el correo').getByLabel('Contraseña actual').fill(login.password);
    await button(page, 'Enviar el enlace').click();
    await expect(page.getByText('Falta confirmarlo')).toBeVisible();
    await page.goto(await mailedLink(login.email, 'Usar este correo'));
    await expect(heading(page, 'Confirme su correo nuevo')).toBeVisible();
    await expectAccessible(page);
    expect((await ana.member()).email).toBe(ana.email);
    await button(page, 'Usar este correo').click();
    await expect(heading(page, 'Su correo cambió')).toBeVisible();
  });

  await test.step('a withdrawal, signed out', async () => {
    const holder = { email: login.email, cuil: ana.registration.cuil };
    await endSignedOut(page, 'withdrawal', holder, expectAccessible);
    await expect(page.getByRole('main')).toContainText(/reintegro de \$\s?49\.000/);
    expect((await ana.standing()).state).toBe('ended');
  });

  await test.step('her data, and asking for its deletion', async () => {
    await signIn(page, login, '/myaccount/solicitudes');
    const files = unzipSync((await downloadFrom(button(page, 'Descargar mis datos'))).bytes);
    expect(strFromU8(files['resumen.txt']!)).toContain(`Correo: ${login.email}`);
    await button(page, 'Eliminar mi cuenta').click();
    await button(page, 'Enviar la solicitud').click();
    await expect(card('Mis solicitudes')).toContainText('La resolveremos a más tardar');
    await expectAccessible(page);
  });

  await test.step('an admin pays the refund, and only then can erase her', async () => {
    const desk = await openWindow();
    const dialog = desk.getByRole('dialog');
    const row = (kind: string) =>
      turnTo(desk.getByRole('article', { name: `${kind}: Ana ${lastName}` }));
    await openSignedIn(desk, await addAdmin(stage), '/admin');
    await link(desk, /^Solicitudes \d+ por revisar/).click();
    await expect(await row('Eliminación de datos')).toContainText('Tiene un reintegro sin pagar');
    await expectAccessible(desk);

    await desk.reload();
    await button(await row('Reintegro'), 'Ya lo devolví').click();
    await dialog.getByLabel('Motivo').fill('Transferencia 4471');
    await button(dialog, 'Ya lo devolví').click();
    await expect(card('Mis solicitudes')).toContainText('Le devolvimos');

    await desk.reload();
    await button(await row('Eliminación de datos'), 'Eliminar los datos').click();
    await dialog.getByLabel('Entiendo que no se puede deshacer').check();
    await button(dialog, 'Eliminar los datos').click();
    await expect(desk.getByText('Datos eliminados')).toBeVisible();
    await link(desk, 'Cerradas').click();
    await expect(heading(desk, 'Eliminación de datos: Cuenta eliminada').first()).toBeVisible();
    await expect(desk.getByText(lastName)).toHaveCount(0);
    // Her open screen ends its session by itself.
    await expect(page.getByLabel('Contraseña', { exact: true })).toBeVisible();
    await expect(page.getByText('La cuenta fue eliminada.')).toBeVisible();
  });
});
