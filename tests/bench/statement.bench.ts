import { withBrowser } from '@cobijo/dev/site/browser';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { fullName } from '@cobijo/domain/people/members/records';
import type { Browser, Page } from '@playwright/test';
import { signIn } from '../e2e/support/sign-in';
import { appStage } from '../support/stages';
import { addWaitingBuyers, removeBuyers, statementFile } from '../support/waiting-buyers';
import { readSizes } from './support/sizes';
import { atMost, describeMachine } from './support/targets';

const ROUNDS = 3;
/** The short one fills a page of the list, so both draw the same screen. */
const ROWS = { short: 50, long: 5000 };
const PATIENCE_MS = 600_000;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  /** Microseconds of the thread's own CPU time, which other work on the machine does not inflate. */
  tdur?: number;
  args?: { name?: string };
}

function longestMainTaskMs(trace: Buffer): number {
  const events: TraceEvent[] = JSON.parse(trace.toString()).traceEvents;
  const threadOf = ({ pid, tid }: TraceEvent) => `${pid} ${tid}`;
  const main = events.filter(({ args }) => args?.name === 'CrRendererMain').map(threadOf);
  const tasks = events.filter(
    (each) => each.name.endsWith('RunTask') && main.includes(threadOf(each)),
  );
  if (tasks.length === 0) throw new Error('The trace holds no task of the main thread');
  return tasks.reduce((longest, { tdur = 0 }) => Math.max(longest, tdur), 0) / 1000;
}

const stage = await appStage();
const buyers = await addWaitingBuyers(stage, readSizes()[0]);

/** A third each name their member by code, by CUIL and by name alone. */
const fileOf = (rows: number) =>
  statementFile(
    stage,
    Array.from({ length: rows }, (_, at) => {
      const buyer = buyers[at % buyers.length]!;
      return `De ${fullName(buyer)} / ${[buyer.referenceCode, buyer.cuil, 'var'][at % 3]}`;
    }),
  );

async function preview(browser: Browser, page: Page, rows: number) {
  await page.reload();
  const picker = await page.getByLabel('Extracto del banco').elementHandle();
  // Handing the page a file takes Playwright a long task of its own, which a person's drop does not.
  await picker.evaluate((input) => {
    for (const type of ['input', 'change'])
      input.addEventListener(type, (event) => event.stopPropagation(), { once: true });
  });
  await picker.setInputFiles(fileOf(rows));
  await browser.startTracing(page, { categories: ['toplevel'] });
  const start = performance.now();
  await picker.dispatchEvent('change');
  await page.locator('[aria-label="Créditos"]').waitFor({ timeout: PATIENCE_MS });
  const seconds = (performance.now() - start) / 1000;
  // The list must be laid out and painted within the trace.
  await page.evaluate('new Promise((done) => requestAnimationFrame(() => setTimeout(done)))');
  return { rows, seconds, longestTaskMs: longestMainTaskMs(await browser.stopTracing()) };
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

try {
  await withBrowser(async (browser) => {
    const page = await browser.newPage({
      baseURL: process.env.COBIJO_SITE_URL,
      viewport: { width: 1440, height: 900 },
    });
    await signIn(page, await addAdmin(stage), '/admin/conciliacion');
    const runs: Awaited<ReturnType<typeof preview>>[] = [];
    for (let round = 0; round < ROUNDS; round++)
      for (const rows of Object.values(ROWS)) runs.push(await preview(browser, page, rows));
    const longestAt = (rows: number) =>
      median(runs.filter((run) => run.rows === rows).map(({ longestTaskMs }) => longestTaskMs));

    console.log(`${describeMachine()}; ${buyers.length} members with an open order`);
    console.table(runs.map((run) => ({ ...run, seconds: Number(run.seconds.toFixed(1)) })));
    atMost(
      `Longest main-thread task for ${ROWS.long} rows, over that for ${ROWS.short}`,
      longestAt(ROWS.long) / longestAt(ROWS.short),
      2,
    );
  });
} finally {
  await removeBuyers(stage, buyers);
}
