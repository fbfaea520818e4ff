// Retakes the README's pictures from a running demo: `npm run screenshots -- [ADDRESS]`.
import type { Browser, Page } from '@playwright/test';
import { DEMO_ACCOUNTS, DEMO_PASSWORD } from '../demo/accounts';
import { fromRoot } from '../launcher/paths';
import { answersOk } from '../launcher/process/wait';
import { demo, origin } from '../launcher/profiles';
import { PATIENCE_MS, withBrowser } from './browser';

const DESKTOP = { viewport: { width: 1280, height: 800 }, deviceScaleFactor: 1 };
const PHONE = { viewport: { width: 390, height: 800 }, deviceScaleFactor: 1 };

interface Shot {
  name: string;
  screen: typeof DESKTOP;
  path: string;
  email?: string;
  /** Text that appears once the screen has its data. */
  ready: RegExp;
}

const SHOTS: Shot[] = [
  { name: 'home', screen: DESKTOP, path: '/', ready: /\/mes/ },
  {
    name: 'account',
    screen: PHONE,
    path: '/myaccount',
    email: DEMO_ACCOUNTS.customer,
    ready: /primer día hábil de cada mes/,
  },
  {
    name: 'transfers',
    screen: DESKTOP,
    path: '/admin/transfers',
    email: DEMO_ACCOUNTS.admin,
    ready: /^Guardar$/,
  },
];

const baseURL = process.argv[2] ?? origin(demo.ports.site);

async function signIn(page: Page, email: string) {
  await page.locator('input[type="email"]').fill(email);
  await page.getByLabel('Contraseña', { exact: true }).fill(DEMO_PASSWORD);
  await page.keyboard.press('Enter');
  const greeting = page.getByText('Inicio de sesión exitoso');
  await greeting.waitFor();
  await greeting.waitFor({ state: 'hidden' });
}

async function take(browser: Browser, { name, screen, path, email, ready }: Shot) {
  const page = await browser.newPage({ ...screen, baseURL, reducedMotion: 'reduce' });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.goto(path);
  if (email) await signIn(page, email);
  await page.getByText(ready).first().waitFor();
  const file = `docs/images/${name}.jpg`;
  await page.screenshot({ path: fromRoot(file), quality: 85 });
  await page.close();
  console.log(file);
}

if (await answersOk(baseURL)) {
  await withBrowser(async (browser) => {
    for (const shot of SHOTS) await take(browser, shot);
  });
} else {
  console.error(`Nothing answers at ${baseURL}: run \`npm start\` first.`);
  process.exitCode = 1;
}
