import { checkSettings } from '@cobijo/dev/deploy/check-settings';
import { operationSchemas } from '@cobijo/domain/registry/operations';
import { describe, expect, test } from 'vitest';
import { currentInterface } from '../support/current-interface';
import { behaviourPath, interfaceOf, readJson, RELEASES } from '../support/frozen-files';
import { describeInterface, newlyRequired } from '../support/release-interface';
import { ownersSettingsOf } from '../support/upgrade/owners-settings';

describe.each(RELEASES)('a program written against release %s', (release) => {
  const released = interfaceOf(release);
  const now = currentInterface();

  test('finds every operation, input, value, download, page, command and setting', () => {
    expect(released.offers.filter((offer) => !now.offers.includes(offer))).toEqual([]);
  });

  test('is asked for no new input', () => {
    expect(newlyRequired(released, now)).toEqual([]);
  });

  test('has settings that deploy:check faults only for their sample values', () => {
    const shipped = checkSettings(readJson(behaviourPath(release, 'settings.json')));
    expect(shipped.filter(({ fault }) => !fault.includes('still a sample'))).toEqual([]);
    expect(checkSettings(ownersSettingsOf(release))).toEqual([]);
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
