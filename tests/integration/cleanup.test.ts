import { Customer } from '@cobijo/dev/stage/customer';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { issueTicket } from '@cobijo/functions/previous-system/api/tickets';
import { expect, test } from 'vitest';
import { insurerPdf } from '../support/insurer-pdf';
import { inDays } from '../support/legacy-site';
import { filesUnder } from '../support/records';
import { privateStage } from '../support/stages';

test('the cleanup deletes what nothing claimed in 7 real days, and nothing else', async () => {
  // Years ahead of the real day, as the demo clock may be.
  const stage = privateStage('2037-01-31');
  const pdf = await insurerPdf();
  const customer = await Customer.register(stage);
  await customer.declare(pdf);
  await customer.upload(pdf);
  await issueTicket(stage.context('visitor'), pdf);
  const cleanUpIn = (days: number) => runNamedJob(stage.context('system', inDays(days)), 'cleanup');
  const folders = async () =>
    (await filesUnder(stage, '')).map((path) => path.split('/')[0]).sort();

  expect(await cleanUpIn(6.9)).toMatchObject({ done: 0, failed: 0 });
  expect(await folders()).toEqual(['declarations', 'unclaimed', 'uploads']);
  expect(await cleanUpIn(7.1)).toMatchObject({ done: 2, failed: 0 });
  expect(await folders()).toEqual(['declarations']);
});
