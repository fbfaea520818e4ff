import './support/no-debug-log';
import { launchOptions } from '@cobijo/dev/site/browser';
import { chromium } from '@playwright/test';
import { appStage, privateStage, projectIdOf, removeProject } from '../support/stages';
import { leaveScreen, openAsAdmin } from './admin/admin-window';
import { makeOriginals } from './admin/population';
import { countReads } from './admin/reads';
import { measureDelays } from './admin/transfer-delay';
import { readSizes } from './support/sizes';
import { atMost, describeMachine } from './support/targets';

/** `:id` stands for the member with the longest history. */
const SCREENS = [
  '/admin',
  '/admin/transfers',
  '/admin/transfers?ver=revisadas',
  '/admin/conciliacion',
  '/admin/pagos',
  '/admin/precios',
  '/admin/users',
  '/admin/users?buscar=maria+gonzalez&estado=active',
  '/admin/users?deuda=si',
  '/admin/users/:id',
  '/admin/mora',
  '/admin/certificados',
  '/admin/productores',
  '/admin/familiares',
  '/admin/solicitudes',
  '/admin/correos',
  '/admin/tareas',
  '/admin/auditoria',
];

const app = await appStage();
const browser = await chromium.launch(await launchOptions());
// A project of its own, which grows from one size to the next.
const stage = privateStage(app.today);
const reads: object[] = [];
const delays: object[] = [];

try {
  console.log(`Before: ${describeMachine()}`);
  const { growTo, fillQueues, emptyTransferQueue, veteranId } = await makeOriginals(stage);
  const page = await openAsAdmin(browser, app, stage);
  const readsToOpen = await countReads(page);
  for (const members of readSizes()) {
    await leaveScreen(page);
    await growTo(members);
    await fillQueues();
    for (const screen of SCREENS) {
      const { documents, aggregations } = await readsToOpen(screen.replace(':id', veteranId));
      reads.push({ members, screen, documents, aggregations });
      atMost(`${screen} at ${members}, reads`, documents + aggregations, 100);
    }
    await emptyTransferQueue();
    const { reported, bare } = await measureDelays(page, stage, projectIdOf(stage));
    delays.push({ members, 'reported, ms': reported, 'bare, ms': bare });
    atMost(`reported transfer ÷ bare callable at ${members}`, reported / bare, 2);
  }
} finally {
  console.table(reads);
  console.table(delays);
  console.log(`After: ${describeMachine()}`);
  await browser.close();
  await removeProject(stage);
}
