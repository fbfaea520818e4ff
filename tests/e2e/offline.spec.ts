import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative } from '@cobijo/dev/stage/family';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { formatVerificationCode } from '@cobijo/domain/cover/verification/verification';
import type { Page } from '@playwright/test';
import { appStage } from '../support/stages';
import {
  expectQrOnFirstScreen,
  expectTouchTargets,
  openSection,
  quickAction,
} from './support/account';
import { expectAccessible } from './support/axe';
import { button, heading, link } from './support/locators';
import { cachedPaths, leftOnDevice, SAVED_MARK, untilSaved } from './support/offline';
import { serveReleases } from './support/releases';
import { signIn } from './support/sign-in';
import { expect, test } from './support/test';

test.use({ viewport: { width: 390, height: 660 }, serviceWorkers: 'allow' });

const asOf = (page: Page) => page.getByText(SAVED_MARK);
const cardOf = (page: Page, firstName: string) => page.getByRole('article', { name: firstName });

async function member() {
  return Customer.covered(await appStage(), { firstName: 'Ana', planId: 'esencial' });
}

test('the cards open with no signal, and signing out leaves nothing', async ({ page, context }) => {
  const ana = await member();
  await insureRelative(ana);
  await signIn(page, ana);
  await untilSaved(page);
  const { family } = await ana.member();
  const stored = await cachedPaths(page);
  expect(stored.filter((path) => !path.startsWith('/assets/')).sort()).toEqual([
    '/app',
    '/favicon.svg',
  ]);

  await test.step('public pages are left to the network', async () => {
    const answer = await page.goto('/faqs');
    expect(answer?.fromServiceWorker()).toBe(false);
    expect(await page.evaluate(() => navigator.serviceWorker.controller)).toBeNull();
  });

  await test.step('with no signal', async () => {
    await (await context.newCDPSession(page)).send('Network.clearBrowserCache');
    await context.setOffline(true);
    await page.goto('/myaccount');
    await expect(asOf(page)).toHaveText(/\d\d\/\d\d\/\d{4} \d\d:\d\d/);
    await expect(heading(page, 'Tiene cobertura')).toBeVisible();
    await expect(link(page, '107')).toHaveAttribute('href', 'tel:107');
    await expectQrOnFirstScreen(page);
    await expectAccessible(page);
    await expectTouchTargets(page);

    await page.goto('/myaccount/farmacia');
    // The banner takes room too, and an emulated outage does not always tell the page.
    await page.evaluate(() => {
      Object.defineProperty(navigator, 'onLine', { value: false });
      dispatchEvent(new Event('offline'));
    });
    await expect(page.getByText('Lo que ve puede no estar al día')).toBeVisible();
    await expectQrOnFirstScreen(page);
    await page.goto('/myaccount/credencial');
    await link(page, 'Mateo').click();
    await expect(cardOf(page, 'Mateo')).toContainText(formatVerificationCode(family[0]!.cardCode!));
    await openSection(page, 'Pagos');
    await expect(heading(page, 'Esta sección necesita internet')).toBeVisible();
    await expect(page.locator('a[href^="/payment"]')).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step("the server's answer replaces it, under an open dialog too", async () => {
    await openSection(page, 'Inicio');
    await button(page, 'Emergencias').click();
    await ana.stage.services.db.doc(`users/${ana.uid}`).update({ firstName: 'Anabel' });
    await context.setOffline(false);
    await expect(page.locator('h1')).toHaveText('Hola, Anabel');
    await expect(asOf(page)).toHaveCount(0);
    await expect(link(page.getByRole('dialog'), '107')).toBeVisible();
    await page.keyboard.press('Escape');
    expect(await cachedPaths(page)).toEqual(stored);
  });

  await test.step('signing out', async () => {
    expect(await leftOnDevice(page)).not.toEqual([]);
    await button(page, 'Cerrar sesión').click();
    await expect(page.getByText('Sesión cerrada')).toBeVisible();
    await expect.poll(() => leftOnDevice(page)).toEqual([]);
  });

  await test.step('back in on the same page, and out again with no signal', async () => {
    await button(page, 'Ingresar').click();
    await page.locator('input[type="email"]').fill(ana.email);
    await page.getByLabel('Contraseña', { exact: true }).fill(ana.password);
    await page.keyboard.press('Enter');
    await untilSaved(page);
    await context.setOffline(true);
    await page.goto('/myaccount');
    await expect(cardOf(page, 'Anabel')).toBeVisible();
    await button(page, 'Cerrar sesión').click();
    await expect(page.getByText('Sesión cerrada')).toBeVisible();
    await context.setOffline(false);
    await expect.poll(() => leftOnDevice(page)).toEqual([]);
  });
});

test('a session that ended while the app was closed leaves nothing', async ({ page }) => {
  const ana = await member();
  await signIn(page, ana);
  await untilSaved(page);
  await page.goto('/faqs');
  const move = { memberId: ana.uid, email: sampleEmail(), note: 'Lo pidió por teléfono' };
  await ana.stage.call('system', 'changeEmail', move);
  await page.goto('/myaccount');
  await expect(page.getByLabel('Contraseña', { exact: true })).toBeVisible();
  await expect.poll(() => leftOnDevice(page)).toEqual([]);
});

test('a new release takes over, and an open tab carries on', async ({ page, context, baseURL }) => {
  const site = await serveReleases(baseURL!);
  const account = `${site.origin}/myaccount`;
  const entryOf = (tab: Page) => tab.locator('script[src^="/assets/index-"]');
  try {
    await signIn(page, await member(), account);
    await untilSaved(page);
    site.deploy();

    const newTab = await context.newPage();
    await newTab.goto(account);
    await expect(entryOf(newTab)).toHaveAttribute('src', /\.next\.js$/);
    const oldScripts = async () =>
      (await cachedPaths(newTab)).filter((path) => /(?<!\.next)\.js$/.test(path));
    await expect.poll(oldScripts).toEqual([]);
    await newTab.close();

    // Its code for this screen is now neither on the server nor on the device.
    await expect(entryOf(page)).not.toHaveAttribute('src', /\.next\.js$/);
    await quickAction(page, 'Farmacia').click();
    await expect(heading(page, 'Cómo usarlo')).toBeVisible();
    await expect(entryOf(page)).toHaveAttribute('src', /\.next\.js$/);

    await context.setOffline(true);
    await page.goto(account);
    await expect(cardOf(page, 'Ana')).toBeVisible();
    await expect(entryOf(page)).toHaveAttribute('src', /\.next\.js$/);
  } finally {
    await page.close();
    site.close();
  }
});
