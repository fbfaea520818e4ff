import { withBrowser } from '@cobijo/dev/site/browser';
import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import type { Browser } from '@playwright/test';
import { signIn } from '../e2e/support/sign-in';
import { pagesInSitemap } from '../e2e/support/site';
import { appStage } from '../support/stages';
import { downloadsOf, holdsFirebase, holdsFirestore, holdsStaffCode } from './site/downloads';
import { lighthouseScores } from './site/lighthouse';
import { paintHome } from './site/paint';
import { atMost, describeMachine } from './support/targets';

const ROUNDS = 7;
const CUSTOMER_SCREENS = [
  '/myaccount/plan',
  '/myaccount/pagos',
  '/myaccount/perfil',
  '/myaccount/medico',
  '/myaccount/farmacia',
  '/myaccount/datos',
  '/myaccount/certificados',
  '/myaccount/credencial',
  '/myaccount/cobertura',
  '/myaccount/familia',
  '/myaccount/solicitudes',
  '/myaccount/siniestros',
  '/myaccount/siniestros/denunciar',
  '/myaccount/ingreso',
  '/myaccount/acceso',
  '/myaccount/personas',
  '/myaccount/a-cargo',
  '/payment',
];

const site = process.env.COBIJO_SITE_URL!;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

async function checkVisitor(browser: Browser) {
  const home = await downloadsOf(browser, site, (page) =>
    page.goto('/', { waitUntil: 'networkidle' }),
  );
  atMost('/, gzipped script in kB', home.kilobytes, 110);
  atMost('/, scripts with Firebase', home.scripts.filter(holdsFirebase).length, 0);
  atMost('/, requests to other hosts', home.foreign.length, 0);

  const register = await downloadsOf(browser, site, async (page) => {
    await page.goto('/register');
    await page.getByRole('button', { name: 'Confirmar' }).waitFor();
  });
  atMost('/register, scripts with Firestore', register.scripts.filter(holdsFirestore).length, 0);
  console.log(`· /register: ${register.kilobytes.toFixed(0)} kB of gzipped script (no limit)`);
}

async function checkCustomer(browser: Browser) {
  const stage = await appStage();
  const screensOf = (login: { email: string; password: string }, first: string, others: string[]) =>
    downloadsOf(browser, site, async (page) => {
      await signIn(page, login, first);
      await page.getByRole('heading', { level: 1 }).waitFor();
      for (const path of others) {
        await page.goto(path);
        await page.getByRole('heading', { level: 1 }).waitFor();
      }
    });

  // An admin's visit shows that the checks can recognise what they look for.
  const admin = await screensOf(await addAdmin(stage), '/admin', ['/admin/transfers']);
  if (![holdsStaffCode, holdsFirestore, holdsFirebase].every((holds) => admin.scripts.some(holds)))
    throw new Error("The checks no longer recognise an admin's code");

  const { scripts } = await screensOf(
    await Customer.covered(stage),
    '/myaccount',
    CUSTOMER_SCREENS,
  );
  const unwanted = scripts.filter(holdsStaffCode).map(({ name }) => name);
  atMost('customer, scripts with admin, producer, spreadsheet or PDF code', unwanted.length, 0);
  if (unwanted.length > 0) console.log(unwanted.join('\n'));
}

async function checkPaint(browser: Browser) {
  const rounds: Record<'full' | 'bare', { lcp: number; cls: number }>[] = [];
  // In turns, so that a busy moment weighs on both.
  while (rounds.length < ROUNDS) {
    const full = await paintHome(browser, site, { scripts: true });
    rounds.push({ full, bare: await paintHome(browser, site, { scripts: false }) });
  }
  const full = median(rounds.map((round) => round.full.lcp));
  const bare = median(rounds.map((round) => round.bare.lcp));
  console.log(`· /, median LCP: ${full.toFixed(0)} ms, and ${bare.toFixed(0)} ms without scripts`);
  atMost('/, LCP ÷ LCP without scripts', full / bare, 1.2);
  atMost('/, worst CLS', Math.max(...rounds.map((round) => round.full.cls)), 0.02);
}

console.log(`Before: ${describeMachine()}`);
await withBrowser(async (browser) => {
  await checkVisitor(browser);
  await checkCustomer(browser);
  await checkPaint(browser);
});
console.log('Lighthouse, mobile (the aim is 100; no limit):');
console.table(await lighthouseScores(site, await pagesInSitemap(site)));
console.log(`After: ${describeMachine()}`);
