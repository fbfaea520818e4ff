import { PATIENCE_MS, withBrowser } from '@cobijo/dev/site/browser';
import { Customer } from '@cobijo/dev/stage/customer';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import type { Browser } from '@playwright/test';
import { SAVED_KEY, untilSaved } from '../e2e/support/offline';
import { signIn } from '../e2e/support/sign-in';
import { appStage } from '../support/stages';
import { openAccount } from './account/opening';
import { paintHome } from './site/paint';
import { PHONE, SLOW_4G, slowDownWorkers } from './support/slow-phone';
import { atMost, describeMachine } from './support/targets';

const ROUNDS = 5;
const PLAN = PLANS.esencial.title;

const baseURL = process.env.COBIJO_SITE_URL!;
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** What signing in leaves in local storage and IndexedDB. It has no cache and no worker. */
async function signInOnce(browser: Browser) {
  const customer = await Customer.covered(await appStage(), { planId: 'esencial' });
  const page = await browser.newPage({ ...PHONE, baseURL });
  page.setDefaultTimeout(PATIENCE_MS);
  await signIn(page, customer);
  await untilSaved(page);
  const storage = await page.context().storageState({ indexedDB: true });
  await page.close();
  return storage;
}

type Storage = Awaited<ReturnType<typeof signInOnce>>;

const withoutSavedAccount = ({ cookies, origins }: Storage) => ({
  cookies,
  origins: origins.map((origin) => ({
    ...origin,
    localStorage: origin.localStorage.filter(({ name }) => name !== SAVED_KEY),
  })),
});

async function measureRound(browser: Browser, storage: Storage) {
  const phoneWith = (storageState: Storage) =>
    browser.newContext({ ...PHONE, baseURL, storageState });
  const { lcp: landing } = await paintHome(browser, baseURL, { scripts: true });

  const phone = await phoneWith(storage);
  const cold = await openAccount(phone, PLAN);
  await untilSaved(cold.page);
  const workers = await slowDownWorkers(browser);
  await cold.page.close();
  const second = await openAccount(phone, PLAN);
  if (second.firstByte < SLOW_4G.latency) throw new Error("The worker's network was not slowed");
  await workers.detach();
  await phone.close();

  const bare = await phoneWith(withoutSavedAccount(storage));
  const unsaved = await openAccount(bare, PLAN);
  await bare.close();
  return {
    landing,
    cold: cold.plan,
    coldLive: cold.live,
    second: second.plan,
    secondLive: second.live,
    unsaved: unsaved.plan,
  };
}

console.log(`Before: ${describeMachine()}`);
await withBrowser(async (browser) => {
  const storage = await signInOnce(browser);
  const rounds: Awaited<ReturnType<typeof measureRound>>[] = [];
  while (rounds.length < ROUNDS) rounds.push(await measureRound(browser, storage));

  const timeOf = (name: keyof (typeof rounds)[0]) => median(rounds.map((round) => round[name]));
  const landing = timeOf('landing');
  console.log(`· /, median LCP: ${landing.toFixed(0)} ms. Each ratio is to that.`);
  for (const [name, what, limit] of [
    ['cold', 'plan on screen, with no cache and no worker', 2.5],
    ['second', 'plan on screen, second opening', 1],
    ['coldLive', "the server's answer on screen, with no cache and no worker"],
    ['secondLive', "the server's answer on screen, second opening"],
    ['unsaved', 'plan on screen, with no cache, no worker and no saved account'],
  ] as const) {
    const [label, ratio] = [`${what}, ${timeOf(name).toFixed(0)} ms`, timeOf(name) / landing];
    if (limit) atMost(label, ratio, limit);
    else console.log(`· ${label}: ${ratio.toFixed(2)} (no limit)`);
  }
});
console.log(`After: ${describeMachine()}`);
