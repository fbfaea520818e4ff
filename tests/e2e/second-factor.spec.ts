import { DEMO_PASSWORD } from '@cobijo/dev/demo/accounts';
import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin, type Login } from '@cobijo/dev/stage/staff';
import type { Page } from '@playwright/test';
import { appStage } from '../support/stages';
import { expectAccessible } from './support/axe';
import { button, heading, link } from './support/locators';
import { signIn } from './support/sign-in';
import { openSignedIn } from './support/signed-in';
import { acceptOnPage, inviteOnPage, removeOnPage } from './support/team';
import { DESKTOP, expect, PHONE, test } from './support/test';

test.use(DESKTOP);

// The policy is the whole project's, and other tests' staff have no second factor.
test.afterEach(async () => {
  await (await appStage()).call('system', 'requireSecondFactor', { isRequired: false });
});

async function typeCode(page: Page, ending: string) {
  await expect(
    page.getByText(`Enviamos un código por SMS al celular terminado en ${ending}`),
  ).toBeVisible();
  const codes = await (await fetch(`${(await appStage()).services.sandboxUrl}/sms.json`)).json();
  const { code } = codes.find(({ phoneNumber }) => phoneNumber === `+549115555${ending}`);
  await page.getByLabel('Código').fill(code);
  await page.getByLabel('Código').press('Enter');
}

async function enrol(page: Page, { password }: Pick<Login, 'password'>, ending: string) {
  await page.getByLabel('Celular').fill(`11 5555-${ending}`);
  await page.getByLabel('Contraseña actual', { exact: true }).fill(password);
  await button(page, 'Enviar el código').click();
  await typeCode(page, ending);
}

test('an owner enrols and requires it, and a colleague enrols, signs in with a code and is reset', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const [owner] = await Promise.all([addAdmin(stage), Customer.register(stage)]);
  const agent = { email: sampleEmail('soporte'), password: DEMO_PASSWORD };
  const theirs = await openWindow(PHONE);
  await openSignedIn(page, owner, '/admin/equipo');
  await inviteOnPage(page, agent.email, 'support');
  await acceptOnPage(theirs, stage, agent.email);
  await theirs.goto('/admin/users');

  await link(page, 'Activar primero la mía').click();
  await enrol(page, owner, '0171');
  await expect(page.getByText('Activada', { exact: true })).toBeVisible();
  await link(page, 'Equipo').click();
  await button(page, 'Exigirla a todo el equipo').click();
  await expect(page.getByRole('dialog')).toContainText(agent.email);
  await button(page.getByRole('dialog'), /^Exigir$/).click();
  await expect(page.getByText('Obligatoria', { exact: true })).toBeVisible();
  await expectAccessible(page);

  const members = theirs.getByRole('main').locator('a[href^="/admin/users/"]').first();
  await expect(heading(theirs, 'Verificación en dos pasos')).toBeVisible();
  await expectAccessible(theirs);
  await enrol(theirs, agent, '0172');
  await expect(members).toBeVisible();

  await button(theirs, 'Menú').click();
  await button(theirs, 'Salir').click();
  await expect(theirs).toHaveURL('/');
  await signIn(theirs, agent, '/admin/users');
  await theirs.getByLabel('Código').fill('000 000');
  await button(theirs, 'Ingresar').click();
  await expect(theirs.getByText('El código no es correcto')).toBeVisible();
  await expectAccessible(theirs);
  await typeCode(theirs, '0172');
  await expect(members).toBeVisible();

  await button(page, `Restablecer: ${agent.email}`).click();
  await button(page.getByRole('dialog'), 'Restablecer').click();
  await expect(theirs.getByText('Se restableció su verificación en dos pasos')).toBeVisible();
  await removeOnPage(page, agent.email);
});
