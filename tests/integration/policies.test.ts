import { Customer } from '@cobijo/dev/stage/customer';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { insureRelative } from '@cobijo/dev/stage/family';
import { addStaff } from '@cobijo/dev/stage/staff';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import type { Caller } from '@cobijo/functions/platform/context';
import { expect, test } from 'vitest';
import { textOfPdf } from '../support/files';
import { auditedActions } from '../support/records';
import { privateStage } from '../support/stages';

test('an exclusion is in the full policy alone, and staff leave a trace to read it', async () => {
  const stage = privateStage('2027-02-01');
  const [ana, medical] = await Promise.all([Customer.covered(stage), addStaff(stage, ['medical'])]);
  const textAt = async (caller: Caller, route: string) =>
    textOfPdf((await findDownload(stage.context(caller), route)).bytes);
  const [full, copy] = [
    fileRoutes.policy(ana.uid, '1'),
    fileRoutes.policyWithoutHealth(ana.uid, '1'),
  ];
  const readings = async () =>
    (await auditedActions(stage, ana.uid)).filter((action) => action === 'policy-read');

  const review = new SampleReview(ana);
  await review.decide('propose-exclusion', 'Cirugías de rodilla');
  const copyBefore = await textAt(medical, copy);
  expect(await textAt(ana, full)).not.toContain('rodilla');
  await review.answer('accept-exclusion');
  expect(await textAt(ana, full)).toContain('Cirugías de rodilla');
  expect(await textAt(ana, copy)).toBe(copyBefore);
  expect(await readings()).toEqual([]);
  expect(await textAt(medical, full)).toContain('Cirugías de rodilla');
  expect(await readings()).toHaveLength(1);
  for (const termId of ['2', 'x'])
    await expect(textAt(ana, fileRoutes.policy(ana.uid, termId))).rejects.toMatchObject({
      code: 'not-found',
    });
});

test("a relative's card works from approval, survives a correction and stops with their cover", async () => {
  const stage = privateStage('2027-02-01');
  const ana = await Customer.covered(stage);
  const relativeId = await insureRelative(ana);
  const [child] = (await ana.member()).family;
  const verify = () =>
    stage.call('visitor', 'verifyCover', { code: child!.cardCode!.toLowerCase() });
  const correction = { ...child!, memberId: ana.uid, relativeId, firstName: 'Mateo Iván' };
  await stage.call('system', 'correctRelative', { ...correction, note: 'Faltaba un nombre' });
  expect(await verify()).toMatchObject({ name: `Mateo Iván ${child!.lastName}`, isCovered: true });

  await ana.call('removeRelative', { relativeId });
  stage.on('2027-03-01');
  expect(await verify()).toMatchObject({ isCovered: false, coveredThrough: '2027-02-28' });
});
