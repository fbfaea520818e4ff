import { launchOptions } from '@cobijo/dev/site/browser';
import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer } from '@cobijo/dev/stage/staff';
import { addDays, addMonths } from '@cobijo/domain/shared/calendar/days';
import { chromium } from '@playwright/test';
import { copyClient } from '../support/copy-client';
import { appStage, privateStage, removeProject } from '../support/stages';
import { leaveScreen, openAs } from './admin/admin-window';
import { countReads } from './admin/reads';
import { readSizes } from './support/sizes';
import { atMost, describeMachine } from './support/targets';

const SCREENS = [
  '/productores/home',
  '/productores/home?ver=sin-pagar',
  '/productores/home?buscar=ana+paz',
  '/productores/mora',
  '/productores/home?ver=activos&orden=vencimiento',
  '/productores/home?orden=nombre',
  '/productores/propuestas',
  '/productores/productos',
  '/productores/comisiones',
  '/productores/efectivo',
  '/productores/exportaciones',
  '/productores/datos',
];

/** Firestore bills an aggregation one read for each of these, and none covers more than a portfolio. */
const ENTRIES_PER_READ = 1000;

const sizes = readSizes('500,5000');
const app = await appStage();
const { today } = app;
const stage = privateStage(today);
const browser = await chromium.launch(await launchOptions());
const reads: object[] = [];

/** A real client for each list, so that every screen is measured at its fullest. */
async function makeOriginals(producerDni: string) {
  const paidOn = [addDays(today, -45), addMonths(addDays(today, 3), -1), today];
  const customers = [await Customer.register(stage, { producerDni })];
  for (const day of paidOn) customers.push(await Customer.covered(stage.on(day), { producerDni }));
  return Promise.all(
    customers.map(async (each) => ({ member: await each.member(), ledger: await each.ledger() })),
  );
}

try {
  console.log(`Before: ${describeMachine()}`);
  const producer = await addProducer(stage);
  const { uid, email, password, dni } = producer;
  await app.services.auth.createUser({ uid, email, password });
  const originals = await makeOriginals(dni);
  const page = await openAs(producer, '/loginproductor', browser, app, stage);
  const readsToOpen = await countReads(page);

  let clients = originals.length;
  for (const size of sizes) {
    await leaveScreen(page);
    const copies = Math.ceil((size - clients) / originals.length);
    for (const { member, ledger } of originals) await copyClient(stage, member, copies, ledger);
    clients += copies * originals.length;
    for (const screen of SCREENS) {
      const { documents, aggregations } = await readsToOpen(screen);
      const billed = documents + aggregations * Math.ceil(clients / ENTRIES_PER_READ);
      reads.push({ clients, screen, documents, aggregations, 'reads, at most': billed });
      atMost(`${screen} at ${clients}, reads`, billed, 100);
    }
  }
} finally {
  console.table(reads);
  console.log(`After: ${describeMachine()}`);
  await browser.close();
  await removeProject(stage);
}
