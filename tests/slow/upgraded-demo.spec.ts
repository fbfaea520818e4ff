// Each group runs alone, on a demo that its release saved and today's launcher started.
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '@cobijo/dev/demo/accounts';
import type { Page } from '@playwright/test';
import { signIn } from '../e2e/support/sign-in';
import { expect, test } from '../e2e/support/test';
import { behaviourPath, offeredBy, readJson, RELEASES } from '../support/frozen-files';
import { appStage } from '../support/stages';

const BROKEN = /Ruta no encontrada|Algo salió mal|No pudimos cargar|no tiene permiso|\bundefined\b/;

const signInAs = (page: Page, role: keyof typeof DEMO_ACCOUNTS, path?: string) =>
  signIn(page, { email: DEMO_ACCOUNTS[role], password: DEMO_PASSWORD }, path);

const uidOf = async (role: keyof typeof DEMO_ACCOUNTS) =>
  (await (await appStage()).services.auth.getUserByEmail(DEMO_ACCOUNTS[role])).uid;

async function expectToOpen(page: Page, path: string) {
  await page.goto(path);
  const body = page.locator('body');
  await expect.soft(body.getByRole('heading').first(), path).toBeVisible();
  await expect.soft(body, path).not.toContainText('Cargando');
  expect.soft(await body.innerText(), path).not.toMatch(BROKEN);
}

function describeRelease(release: string) {
  const pages = offeredBy(release, 'page');

  test('the customer keeps their policy, and finds every page', async ({ page }) => {
    const uid = await uidOf('customer');
    const { members } = readJson(behaviourPath(release, 'facts.json'));
    const { policyNumber, verificationCode, verification } = members.find(({ id }) => id === uid);

    await page.goto(`/verificar/${verificationCode}`);
    await expect(page.getByRole('main')).toContainText(verification.name);
    await signInAs(page, 'customer');
    await expect(page.getByRole('main')).toContainText(policyNumber);
    for (const path of pages.filter((each) => !/^\/(admin|productores\/)|:id|\.json/.test(each)))
      await expectToOpen(page, path);
  });

  test('the owner finds every screen, and books that are whole', async ({ page }) => {
    const [customer, producer] = [await uidOf('customer'), await uidOf('producer')];
    await signInAs(page, 'admin', '/admin/contabilidad');
    await expect(page.getByRole('main')).toContainText(/\$\s[1-9]/);
    await expect(page.getByRole('main')).not.toContainText('incompletas');
    const filled = pages.map((path) =>
      path
        .replace('users/:id', `users/${customer}`)
        .replace('productores/:id', `productores/${producer}`),
    );
    for (const path of filled.filter((each) => each.startsWith('/admin') && !each.includes(':id')))
      await expectToOpen(page, path);
  });

  test('the producer finds every page', async ({ page }) => {
    await signInAs(page, 'producer', '/loginproductor');
    for (const path of pages.filter((each) => each.startsWith('/productores/')))
      await expectToOpen(page, path);
  });

  test('a role that the release may not have had signs in', async ({ page }) => {
    await signInAs(page, 'treasury', '/admin/transfers');
    await expect(page.getByRole('main').getByRole('rowheader').first()).toBeVisible();
  });
}

for (const release of RELEASES) test.describe(`release ${release}`, () => describeRelease(release));
