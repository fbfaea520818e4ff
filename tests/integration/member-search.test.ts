import { Customer } from '@cobijo/dev/stage/customer';
import { addProducer } from '@cobijo/dev/stage/staff';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import type { MemberFilter } from '@cobijo/domain/people/members/queries';
import { queries } from '@cobijo/domain/registry/queries';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { list } from '@cobijo/functions/platform/store';
import { expect, test } from 'vitest';
import { privateStage } from '../support/stages';

const stage = privateStage();

async function found(typed, filter: MemberFilter = {}, pageSize = 10) {
  const shape = queries.members({ terms: searchTermsOf(typed), ...filter });
  return (await list(stage.services, shape, pageSize)).map(({ id }) => id);
}

test('a second word finds a member whom the first page of either word leaves out', async () => {
  const producer = await addProducer(stage);
  const wanted = await Customer.covered(stage, {
    firstName: 'Inés',
    lastName: 'Peña',
    producerDni: producer.dni,
  });
  const others = await Promise.all([
    Customer.register(stage, { firstName: 'Inés', lastName: 'Sosa' }),
    Customer.register(stage, { firstName: 'Raúl', lastName: 'Peña' }),
  ]);
  expect([...(await found('ines', {}, 1)), ...(await found('PEÑA', {}, 1))]).toEqual(
    others.map(({ uid }) => uid),
  );
  expect(await found('pena INÉ', {}, 1)).toEqual([wanted.uid]);

  const { terms } = await wanted.member();
  const filter = { state: 'active', planId: 'esencial', producerId: producer.uid } as const;
  expect(await found(`peña ${terms[0]!.policyNumber}`, filter)).toEqual([wanted.uid]);
  expect(await found('peña', { producerId: null })).toEqual([others[1].uid]);
  expect(await found('peña ines', { state: 'grace' })).toEqual([]);
});

test('the plan filter follows a change of plan on the day that it starts', async () => {
  const customer = await Customer.covered(stage);
  await customer.pay({ planId: 'plus' });
  expect(await found('', { planId: 'plus' })).toEqual([]);
  await runNamedJob(stage.on('2027-03-01').context('system'), 'reminders');
  expect(await found('', { planId: 'plus' })).toEqual([customer.uid]);
});
