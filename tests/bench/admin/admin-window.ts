import { readFileSync } from 'node:fs';
import { addAdmin, type Login } from '@cobijo/dev/stage/staff';
import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import type { Browser, Page } from '@playwright/test';
import { openEnvironment } from '../../rules/environment';
import { trackListeners } from '../../support/listeners';
import { projectIdOf } from '../../support/stages';

export const sidebar = (page: Page) =>
  page.getByRole('navigation', { name: /^(Administración|Portal de productores)$/ });

const removals = new WeakMap<Page, () => Promise<void>>();

/** Closes the screen with its listeners, which the emulator would otherwise run after every write. */
export async function leaveScreen(page: Page) {
  await page.goto('about:blank');
  await removals.get(page)!();
}

/** The built app, with its Firestore pointed at the benchmark's project. The login is the app's. */
export async function openAs(login: Login, at: string, browser: Browser, app: Stage, stage: Stage) {
  // A running emulator gives a new project the rules that it started with.
  const rules = readFileSync(new URL('../../../firestore.rules', import.meta.url), 'utf8');
  await (await openEnvironment(projectIdOf(stage), rules)).cleanup();
  const context = await browser.newContext({ baseURL: process.env.COBIJO_SITE_URL });
  context.setDefaultTimeout(120_000);
  // A route turns the browser's cache off, so each script is kept here.
  const scripts = new Map<string, string>();
  await context.route('**/assets/*.js', async (route) => {
    const url = route.request().url();
    const body =
      scripts.get(url) ??
      (await (await route.fetch()).text()).replaceAll(projectIdOf(app), projectIdOf(stage));
    scripts.set(url, body);
    await route.fulfill({ contentType: 'text/javascript', body });
  });
  // Functions are served only under the app's project.
  await context.route(`**/${projectIdOf(stage)}/*/operations`, (route) =>
    route.continue({ url: route.request().url().replace(projectIdOf(stage), projectIdOf(app)) }),
  );
  const page = await context.newPage();
  removals.set(page, trackListeners(context));
  await page.goto(at);
  await page.locator('input[type="email"]').fill(login.email);
  await page.getByLabel('Contraseña', { exact: true }).fill(login.password);
  await page.keyboard.press('Enter');
  await sidebar(page).waitFor();
  return page;
}

export async function openAsAdmin(browser: Browser, app: Stage, stage: Stage) {
  const admin = await addAdmin(app);
  const role = collections.roles.doc(admin.uid);
  await stage.services.db.doc(role).set(await app.get(role));
  await stage.services.auth.createUser({ uid: admin.uid, email: admin.email });
  const page = await openAs(admin, '/admin', browser, app, stage);
  // Some screens open through an operation, which must find the benchmark's records.
  await page.route('**/operations', async (route) => {
    const { name, input } = route.request().postDataJSON().data;
    const headers = { 'access-control-allow-origin': '*' };
    await stage.call(admin, name, input).then(
      (result) => route.fulfill({ headers, json: { result } }),
      (error: unknown) => {
        console.log(`${name} failed: ${String(error)}`);
        return route.abort();
      },
    );
  });
  return page;
}
