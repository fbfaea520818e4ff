import { Customer } from '@cobijo/dev/stage/customer';
import { insureRelative } from '@cobijo/dev/stage/family';
import { addProducer } from '@cobijo/dev/stage/staff';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import type { MemberFilter } from '@cobijo/domain/people/members/queries';
import { queries } from '@cobijo/domain/registry/queries';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { list } from '@cobijo/functions/platform/store';
import { expect, test } from 'vitest';
import { documentsWith } from '../support/records';
import { namesFound, transfersFound } from '../support/search';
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

test('a relative is found by their phone, which a correction keeps, changes or removes', async () => {
  const holder = await Customer.covered(stage);
  const partner = { relation: 'partner', firstName: 'Zoe', lastName: 'Ibáñez' } as const;
  const relativeId = await insureRelative(holder, { ...partner, phone: '0351 15 456-7890' });
  const { cuil, birthDate } = (await holder.member()).family[0]!;
  const correct = (more: object) =>
    stage.call('system', 'correctRelative', {
      ...{ memberId: holder.uid, relativeId, note: 'Lo pidió el titular' },
      ...{ ...partner, cuil, birthDate, ...more },
    });

  await correct({ firstName: 'Zoé' });
  for (const typed of ['+54 351 456 7890', 'ibanez zoe', cuil])
    expect(await namesFound(stage, typed)).toEqual(['Zoé Ibáñez']);
  await expect(correct({ phone: '456' })).rejects.toThrow();
  await correct({ phone: '341 456-7890', editedFields: ['phone'] });
  expect(await namesFound(stage, '351 456 7890')).toEqual([]);
  expect(await namesFound(stage, '341 456 7890')).toEqual(['Zoé Ibáñez']);
  await correct({ phone: '', editedFields: ['phone'] });
  expect(await namesFound(stage, '341 456 7890')).toEqual([]);
});

test('a pending transfer is found by what its row shows, and follows a corrected name', async () => {
  const customer = await Customer.declared(stage, { lastName: 'Quiñones' });
  const id = await customer.report(await customer.order(), { bankReference: 'OP-0042.17' });
  const { cuil, email, referenceCode } = await customer.member();
  for (const typed of ['quinon', cuil, email, referenceCode, 'op-0042.17', 'Quiñones $ 49.000,00'])
    expect(await transfersFound(stage, typed, 'pendiente'), typed).toEqual([id]);
  expect(await transfersFound(stage, 'quinon', 'aprobada')).toEqual([]);

  await customer.stage.call('system', 'correctProfile', {
    ...customer.registration,
    memberId: customer.uid,
    lastName: 'Quiroga',
    note: 'Según su DNI',
  });
  expect(await transfersFound(stage, 'quiroga', 'pendiente')).toEqual([id]);
  expect(await transfersFound(stage, 'quinones', 'pendiente')).toEqual([]);
});

test('an erasure leaves no key of the member, their phone or their relative', async () => {
  const own = privateStage();
  const customer = await Customer.covered(own, { lastName: 'Zubizarreta', phone: '11 4321-9876' });
  await insureRelative(customer, { firstName: 'Xiomara', phone: '351 432-1987' });
  const keys = /zubizarre|xiomar|43219876|4321987/;
  expect(await documentsWith(own, keys)).toContainEqual(expect.stringMatching(/^transfers/));
  own.on('2037-07-01');
  const { id: requestId } = await customer.call('makeRequest', { kind: 'deletion' });
  await own.call('system', 'eraseMember', { requestId });
  expect(await documentsWith(own, keys)).toEqual([]);
});
