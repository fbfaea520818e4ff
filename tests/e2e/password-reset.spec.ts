import { refreshWork } from '@cobijo/functions/platform/refresh-work';
import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { collections } from '@cobijo/domain/registry/collections';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { stored } from '@cobijo/functions/platform/store';
import type { Page } from '@playwright/test';
import { sandboxUrl, signInOverHttp } from '../support/http';
import { arrivedMail, secretLinkIn } from '../support/mail';
import { appStage } from '../support/stages';
import { turnTo } from './support/admin';
import { expectAccessible } from './support/axe';
import { button, heading, link, valueOf } from './support/locators';
import { openSignedIn } from './support/signed-in';
import { expect, PHONE, test } from './support/test';

const RESET = 'Restablezca su contraseña';
const VERIFY = 'Confirme su correo';
const NEW_PASSWORD = 'una clave nueva';

/** Waits for the nth message with a subject, and gives its link. */
async function mailedLink(to: string, subject: string, nth = 1) {
  const links = async () =>
    (await arrivedMail(to)).filter((each) => each.subject.includes(subject)).map(secretLinkIn);
  await expect.poll(links, { timeout: 90_000 }).toHaveLength(nth);
  return (await links()).at(-1) ?? '';
}

async function choosePassword(page: Page, password: string) {
  await page.getByLabel('Contraseña nueva', { exact: true }).fill(password);
  await button(page, 'Guardar e ingresar').click();
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a customer resets a forgotten password from the e-mail', async ({ page, context }) => {
    const customer = await Customer.register(await appStage());
    await page.goto('/myaccount');
    await page.getByLabel('Correo electrónico').fill(customer.email);
    await link(page, '¿Olvidó su contraseña?').click();
    await expect(heading(page, 'Recupere su contraseña')).toBeVisible();
    await expect(page.getByLabel('Correo electrónico')).toHaveValue(customer.email);
    await expectAccessible(page);
    await button(page, 'Enviar el enlace').click();
    await expect(heading(page, 'Revise su correo')).toBeFocused();
    await expectAccessible(page);

    const url = await mailedLink(customer.email, RESET);
    await page.goto(`${sandboxUrl}/inbox`);
    await page.getByLabel('Destinatario').fill(customer.email);
    await button(page, 'Filtrar').click();
    await link(page, RESET).click();
    const opened = context.waitForEvent('page');
    await page.frameLocator('iframe').getByRole('link', { name: 'Elegir mi contraseña' }).click();
    const tab = await opened;

    await choosePassword(tab, 'corta');
    await expect(tab.getByText('Use al menos 8 caracteres')).toBeVisible();
    await expectAccessible(tab);
    await choosePassword(tab, NEW_PASSWORD);
    await expect(heading(tab, `Hola, ${customer.registration.firstName}`)).toBeVisible();
    expect((await signInOverHttp(customer)).ok).toBe(false);
    expect((await signInOverHttp({ email: customer.email, password: NEW_PASSWORD })).ok).toBe(true);

    await tab.goto(url);
    await expect(heading(tab, 'Este enlace ya no sirve')).toBeVisible();
    await expectAccessible(tab);
    await link(tab, 'Pedir un enlace nuevo').click();
    await expect(heading(tab, 'Recupere su contraseña')).toBeVisible();
  });

  test('a customer confirms the address with a link sent again', async ({ page, openWindow }) => {
    const customer = await Customer.register(await appStage());
    await mailedLink(customer.email, VERIFY);
    await openSignedIn(page, customer, '/myaccount/perfil');
    await button(page, 'Reenviar el enlace').click();
    await expect(page.getByText('Le enviamos un enlace nuevo')).toBeVisible();
    await expectAccessible(page);

    const otherDevice = await openWindow();
    await otherDevice.goto(await mailedLink(customer.email, VERIFY, 2));
    await expect(heading(otherDevice, 'Su correo quedó confirmado')).toBeVisible();
    await expectAccessible(otherDevice);
    await page.evaluate("window.dispatchEvent(new Event('focus'))");
    await expect(heading(page, VERIFY)).toBeHidden();

    await otherDevice.reload();
    await expect(heading(otherDevice, 'Este enlace ya no sirve')).toBeVisible();
  });
});

test('an admin sends a failed message again, and its link leads staff to their area', async ({
  page,
  openWindow,
}) => {
  const stage = await appStage();
  const colleague = await addAdmin(stage);
  await openSignedIn(page, await addAdmin(stage), '/admin');
  // Written as it would be after two days of failures: an outage here would hit every other test.
  const mail: Mail = {
    ...stored(`password-reset-${colleague.uid}`),
    to: colleague.email,
    content: { template: 'password-reset', uid: colleague.uid },
    status: 'failed',
    queuedAt: new Date().toISOString(),
    attempts: 14,
    nextAttemptAt: null,
    leasedUntil: null,
    sentAt: null,
    lastError: 'SendGrid no respondió a tiempo.',
  };
  await stage.services.db.doc(collections.mail.doc(mail.id)).set(mail);
  await refreshWork(stage.context('system'), collections.mail.doc(mail.id));
  await expect(link(page, /^Correos \d+ por revisar$/)).toBeVisible();

  await (await turnTo(link(page, `Correo sin enviar · ${colleague.email}`))).click();
  const row = await turnTo(page.getByRole('article', { name: colleague.email }));
  await expect(row).toContainText('Causa: SendGrid no respondió a tiempo.');
  await expect(valueOf(row, 'Intentos')).toHaveText('14');
  await expectAccessible(page);
  await button(row, 'Reenviar').click();
  await expect(page.getByText('Correo enviado')).toBeVisible();
  await expect(row).toBeHidden();

  const theirs = await openWindow();
  await theirs.goto(await mailedLink(colleague.email, RESET));
  await choosePassword(theirs, NEW_PASSWORD);
  await expect(heading(theirs, 'Bienvenido al panel de administrador')).toBeVisible();
});
