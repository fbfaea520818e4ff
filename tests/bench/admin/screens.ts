import type { Stage } from '@cobijo/dev/stage/stage';
import { addressOfWork } from '@cobijo/domain/people/work/item';
import { collections } from '@cobijo/domain/registry/collections';
import type { Page } from '@playwright/test';
import { paths } from '../../../web/src/lib/paths';
import { recordsIn } from '../../support/records';

/** What to give each address that takes an argument, by its name in `paths`. */
type Samples = Record<string, string>;

function declaredAddresses(samples: Samples) {
  return Object.entries(paths)
    .filter(([name]) => name.startsWith('admin'))
    .map(([name, path]) => {
      if (typeof path === 'string') return path;
      if (!samples[name]) throw new Error(`Give paths.${name} a sample in admin.bench.ts`);
      return (path as (sample: string) => string)(samples[name]);
    });
}

/** Every staff address that the app declares, and one item of each kind of work. */
export async function staffScreens(stage: Stage, samples: Samples) {
  const items = await recordsIn(stage, collections.work);
  const ofEachKind = new Map(items.map((item) => [item.kind, addressOfWork(item)]));
  return [...declaredAddresses(samples), ...ofEachKind.values()];
}

/** The other tabs of the screen that is open. */
export const tabsOn = (page: Page) =>
  page
    .locator('main nav:not([aria-label="Cola de trabajo"]) a[href^="/admin"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
