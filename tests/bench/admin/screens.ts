import type { Stage } from '@cobijo/dev/stage/stage';
import { addressOfWork } from '@cobijo/domain/people/work/item';
import type { WorkItem } from '@cobijo/domain/people/work/records';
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
  // The server opens a claim or a review only if it is its member's, which a bulk copy is not.
  const originals = {
    claim: samples.adminClaim,
    entry: samples.adminEntry,
    producerCash: samples.adminProducer,
    earlierCommissions: samples.adminProducer,
  };
  const items = (await recordsIn(stage, collections.work)).filter(
    ({ kind, recordId }) => recordId === (originals[kind] ?? recordId),
  );
  const addresses = declaredAddresses(samples);
  const sectionOf = (address: string) => address.split(/[/?]/)[2];
  const ofEachKind = [...new Map(items.map((item) => [item.kind, item])).values()];
  const hasScreen = ({ place }: WorkItem) => addresses.map(sectionOf).includes(sectionOf(place));
  return {
    addresses: [...addresses, ...ofEachKind.filter(hasScreen).map(addressOfWork)],
    kindsWithNoScreen: ofEachKind.filter((item) => !hasScreen(item)).map(({ kind }) => kind),
  };
}

/** The other tabs of the screen that is open. */
export const tabsOn = (page: Page) =>
  page
    .locator('main nav:not([aria-label="Cola de trabajo"]) a[href^="/admin"]')
    .evaluateAll((links) => links.map((link) => link.getAttribute('href') ?? ''));
