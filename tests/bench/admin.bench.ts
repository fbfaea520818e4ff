import './support/no-debug-log';
import { collections } from '@cobijo/domain/registry/collections';
import { monthOf } from '@cobijo/domain/shared/calendar/days';
import { accountingRouteOf } from '@cobijo/domain/shared/site-routes';
import { recordsIn } from '../support/records';
import { launchOptions } from '@cobijo/dev/site/browser';
import { chromium } from '@playwright/test';
import { appStage, privateStage, projectIdOf, removeProject } from '../support/stages';
import { leaveScreen, openAsAdmin } from './admin/admin-window';
import { makeOriginals } from './admin/population';
import { countReads } from './admin/reads';
import { staffScreens, tabsOn } from './admin/screens';
import { measureDelays } from './admin/transfer-delay';
import { readSizes } from './support/sizes';
import { atMost, describeMachine } from './support/targets';

const MOST_READS = 60;
/** Only a filter has to be listed: addresses, tabs and kinds of work are found. */
const FILTERED = ['/admin/users?buscar=maria+gonzalez&estado=active', '/admin/users?deuda=si'];

const app = await appStage();
const browser = await chromium.launch(await launchOptions());
// A project of its own, which grows from one size to the next.
const stage = privateStage(app.today);
const reads: object[] = [];
const delays: object[] = [];

const note = (what: string) => console.log(`· ${(performance.now() / 1000).toFixed(0)} s: ${what}`);

try {
  console.log(`Before: ${describeMachine()}`);
  const {
    growTo,
    fillBooks,
    fillQueues,
    emptyTransferQueue,
    veteranId,
    producerId,
    requestCode,
    claimId,
  } = await makeOriginals(stage);
  const entryId = (await recordsIn(stage, collections.entryReviews)).find(({ turn }) => turn)!.id;
  const page = await openAsAdmin(browser, app, stage);
  const readsToOpen = await countReads(page);
  for (const members of readSizes()) {
    await leaveScreen(page);
    note(`storing ${members} members`);
    await growTo(members);
    await fillBooks();
    const kindsLacking = await fillQueues();
    atMost(`kinds of work with no backlog [${kindsLacking.join()}]`, kindsLacking.length, 0);
    const samples = {
      adminMember: veteranId,
      adminProducer: producerId,
      adminUsersIn: 'active',
      adminRequest: requestCode,
      adminClaim: claimId,
      adminEntry: entryId,
    };
    const { addresses, kindsWithNoScreen } = await staffScreens(stage, samples);
    atMost(
      `kinds of work with no screen [${kindsWithNoScreen.join()}]`,
      kindsWithNoScreen.length,
      0,
    );
    const thisMonth = accountingRouteOf(monthOf(stage.today));
    const ofProducer = `${thisMonth}&ver=asientos&cuenta=takings&del-productor=${producerId}`;
    const screens = new Set([...addresses, ...FILTERED, thisMonth, ofProducer]);
    note(`opening the screens at ${members}`);
    for (const screen of screens) {
      // One screen that does not open fails the run, and the others are still measured.
      const { documents, billed } = await readsToOpen(screen).catch((error: unknown) => {
        console.log(String(error));
        return { documents: Infinity, billed: Infinity };
      });
      reads.push({ members, screen, documents, billed });
      atMost(`${screen} at ${members}, reads`, billed, MOST_READS);
      // An item of work has the tabs of its screen, which is measured too.
      if (!screen.includes('caso=')) for (const tab of await tabsOn(page)) screens.add(tab);
    }
    await emptyTransferQueue();
    note(`timing transfers at ${members}, with at least 90 s of pauses between them`);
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
