import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { expect, type Page } from '@playwright/test';
import type Axe from 'axe-core';

declare const axe: typeof Axe;

const AXE_SOURCE = readFileSync(
  createRequire(import.meta.url).resolve('axe-core/axe.min.js'),
  'utf8',
);
const WCAG_22_AA = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'];

/** Holds the screen, as it stands now, to WCAG 2.2 AA and to the width of its window. */
export async function expectAccessible(page: Page) {
  // Text that is still fading in would be measured as low in contrast.
  await page.waitForFunction(() =>
    document
      .getAnimations()
      .every(
        (each) => each.playState !== 'running' || each.effect?.getTiming().iterations === Infinity,
      ),
  );
  // Loading axe, and describing what passes, cost more than its rules do.
  if (await page.evaluate(() => typeof axe === 'undefined')) await page.evaluate(`${AXE_SOURCE};0`);
  const violations = await page.evaluate(
    async (runOnly) => (await axe.run({ runOnly, resultTypes: ['violations'] })).violations,
    WCAG_22_AA,
  );
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect(found).toEqual([]);
  const overflow = await page.evaluate(
    () => document.documentElement.scrollWidth - document.documentElement.clientWidth,
  );
  expect(overflow, 'pixels of sideways scroll').toBeLessThanOrEqual(0);
}
