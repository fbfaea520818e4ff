import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { expect, onTestFinished, test } from 'vitest';
import { legacySite } from '../support/legacy-site';
import { namesFound } from '../support/search';
import { privateStage } from '../support/stages';

test('a holder with no e-mail is in the legacy nominas and the search, as herself', async () => {
  const stage = privateStage();
  const marta = await (await Customer.carer(stage)).enrol({});
  await marta.declare();
  await marta.pay();
  const { cuil } = await marta.member();
  const site = await legacySite(stage);
  onTestFinished(() => site.close());

  const { token } = await site.client.login(await addAdmin(stage));
  expect((await site.client.get('nominas', token)).data).toMatchObject([
    { cuil, first_name: 'Marta', email: '' },
  ]);
  for (const typed of ['marta', cuil])
    expect(await namesFound(stage, typed)).toEqual(['Marta Paz']);
});
