import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { object, string } from 'yup';
import { currentInterface } from '../support/current-interface';
import { describeInterface, newlyRequired } from '../support/release-interface';
import { RELEASES } from '../support/releases';

describe.each(RELEASES)('a program written against release %s', (release) => {
  const file = new URL(`../fixtures/interfaces/${release}.json`, import.meta.url);
  const released = JSON.parse(readFileSync(file, 'utf8'));
  const now = currentInterface();

  test('finds every operation, input, value, download, page, command and setting', () => {
    expect(released.offers.filter((offer) => !now.offers.includes(offer))).toEqual([]);
  });

  test('is asked for no new input', () => {
    expect(newlyRequired(released, now)).toEqual([]);
  });
});

test('a new input breaks a release only if it is required of a released operation', () => {
  const withOperations = (operations) =>
    describeInterface({ operations, downloads: [], pages: [], commands: [], settings: {} });
  const released = withOperations({ pay: () => object({ note: string() }) });
  const now = withOperations({
    pay: () => object({ note: string().required(), day: string(), bank: string().required() }),
    refund: () => object({ reason: string().required() }),
  });
  expect(newlyRequired(released, now)).toEqual(['pay.bank', 'pay.note']);
});
