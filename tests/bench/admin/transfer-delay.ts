import { randomUUID } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { Customer, review } from '@cobijo/dev/stage/customer';
import type { Stage } from '@cobijo/dev/stage/stage';
import { formatMoney } from '@cobijo/domain/shared/money';
import { collections } from '@cobijo/domain/registry/collections';
import type { Page, Request } from '@playwright/test';
import { recordsIn } from '../../support/records';
import { leaveScreen } from './admin-window';
import { serveCallables } from './callables';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 15;
/** Longer than the pause that the page keeps between recounts. */
const QUIET_MS = 2500;

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1]!;

/** Gives a function that waits until the recounts after one change are over, so the next is timed alone. */
function watchRecounts(page: Page) {
  const underWay = new Set<Request>();
  page.on('request', (each) => each.url().includes('runAggregationQuery') && underWay.add(each));
  page.on('requestfinished', (each) => underWay.delete(each));
  page.on('requestfailed', (each) => underWay.delete(each));
  return async () => {
    do await setTimeout(QUIET_MS);
    while (underWay.size > 0);
  };
}

/** From sending a call until the page holds the row with this bank reference. */
async function delayOf(page: Page, reference: string, send: () => Promise<unknown>) {
  await page.evaluate(`void (window.shown = new Promise((resolve) => {
    new MutationObserver((_, observer) => {
      if (!document.body.textContent.includes('${reference}')) return;
      resolve(Date.now());
      observer.disconnect();
    }).observe(document.body, { childList: true, subtree: true });
  }))`);
  const sentAt = Date.now();
  await send();
  await page.getByText(reference).waitFor();
  return (await page.evaluate<number>('shown')) - sentAt;
}

/** The two take turns, and both end in the same row on the same open page. */
export async function measureDelays(page: Page, stage: Stage, projectId: string) {
  const { call, close } = await serveCallables(stage, projectId);
  const customer = await Customer.covered(stage);
  const [reported, bare]: [number[], number[]] = [[], []];
  await leaveScreen(page);
  const quiet = watchRecounts(page);
  await page.goto('/admin/transfers');
  await page.getByRole('rowheader').first().waitFor();
  try {
    for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
      const { id: orderId, total } = await customer.order();
      const bankReference = randomUUID();
      const input = { orderId, bankReference, amount: formatMoney(total), paidOn: stage.today };
      await quiet();
      reported.push(
        await delayOf(page, bankReference, () =>
          call('operations', customer.uid, { name: 'reportTransfer', input }),
        ),
      );
      const [transfer] = await recordsIn(stage, collections.transfers, { bankReference });
      await review(stage, transfer!.id, 'aprobada');

      const id = randomUUID();
      await quiet();
      bare.push(
        await delayOf(page, id, () =>
          call('bare', customer.uid, { ...transfer, id, bankReference: id }),
        ),
      );
      await stage.services.db.doc(collections.transfers.doc(id)).delete();
    }
  } finally {
    close();
  }
  return {
    reported: median(reported.slice(WARM_UP_ROUNDS)),
    bare: median(bare.slice(WARM_UP_ROUNDS)),
  };
}
