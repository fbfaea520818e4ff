import { readFileSync } from 'node:fs';
import { operationSchemas } from '@cobijo/domain/registry/operations';
import { describe, expect, test } from 'vitest';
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
  const emailSchema = operationSchemas.explainLoginFailure;
  const withOperations = (operations) =>
    describeInterface({ operations, downloads: [], pages: [], commands: [], settings: {} });
  const released = withOperations({ pay: () => emailSchema().partial() });
  const now = withOperations({ pay: emailSchema, refund: emailSchema });
  expect(newlyRequired(released, now)).toEqual(['pay.email']);
});
