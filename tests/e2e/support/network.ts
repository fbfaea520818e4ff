import type { OperationName } from '@cobijo/domain/registry/operations';
import type { Page, Route } from '@playwright/test';

/** Hands the next call of an operation to `handle`. Every other call goes through. */
export async function onNextCall(
  page: Page,
  name: OperationName,
  handle: (route: Route) => Promise<unknown>,
) {
  let isSpent = false;
  await page.route('**/operations', async (route) => {
    if (isSpent || route.request().postDataJSON()?.data?.name !== name) return route.fallback();
    isSpent = true;
    await handle(route);
  });
}

/** The server does the work, and the connection drops before its answer arrives. */
export const loseNextAnswer = (page: Page, name: OperationName) =>
  onNextCall(page, name, async (route) => {
    await route.fetch();
    await route.abort('connectionreset');
  });
