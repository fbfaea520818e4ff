import { Customer } from '@cobijo/dev/stage/customer';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { collections } from '@cobijo/domain/registry/collections';
import { expect } from 'vitest';
import { recordsIn } from '../support/records';
import { drive, type PrivateSandbox } from '../support/sandbox';
import { subjectsOf, test, watchInbox } from '../support/upkeep';
import { LIVES, type Action, type Entry, type Life } from './walk-calendar';

function actionsOf(
  world: PrivateSandbox,
  customer: Customer,
): Record<Action, () => Promise<unknown>> {
  async function card(choice = {}) {
    const { url } = await customer.call('startCheckout', {
      orderId: (await customer.order(choice)).id,
    });
    await drive(url, { action: 'approve' });
  }
  const bank = (action: string) => () =>
    world.post(`/subscriptions/${world.records.preapprovals[0]?.id}/${action}`);
  return {
    card,
    transfer: () => customer.pay(),
    plus: () => card({ planId: 'plus' }),
    annual: () => card({ billing: 'annual' }),
    async enter() {
      await expect(customer.order()).rejects.toThrow('declaración');
      await customer.declare();
      await card();
    },
    async debit() {
      const { url } = await customer.call('startDebit', {
        planId: 'esencial',
        payerEmail: customer.email,
      });
      await drive(url, { action: 'authorize' });
    },
    decline: bank('decline'),
    accept: bank('accept'),
  };
}

function expectedOn(life: Life, today: string) {
  const past = life.filter(([day]) => day <= today).sort(([a], [b]) => a.localeCompare(b));
  const lines = (line: (day: string, entry: Entry) => string | undefined | 0) =>
    past.flatMap(([day, entry]) => line(day, entry) || []);
  const state = lines((_, entry) => entry.state).at(-1);
  return {
    state,
    isCovered: state === 'active' || state === 'grace',
    payments: lines((day, { pays }) => pays && `${day} ${pays}`),
    certificates: lines(
      (day, { certificate }) => certificate && `${day.slice(0, 7)} ${day} ${certificate}`,
    ),
    mail: past.flatMap(([day, { mail = [] }]) => (day === today ? mail : [])).sort(),
  };
}

async function factsOf(customer: Customer) {
  const { stage, uid } = customer;
  const { membership, verificationCode: code } = await customer.member();
  const certificates = await recordsIn(stage, collections.certificates(uid));
  return {
    state: membership.state,
    isCovered: (await stage.call('visitor', 'verifyCover', { code }))?.isCovered,
    payments: (await customer.ledger()).map(({ paidOn, amount }) => `${paidOn} ${amount / 100}`),
    certificates: certificates.map(
      ({ month, issuedOn, planId }) => `${month} ${issuedOn} ${planId}`,
    ),
  };
}

async function join(world: PrivateSandbox, name: string, life: Life) {
  const customer = await Customer.declared(world.stage);
  return { name, life, customer, news: await watchInbox(world, customer) };
}

test('monthly, annual and automatic-debit members go through 14 months', async ({ world }) => {
  const members: Awaited<ReturnType<typeof join>>[] = [];
  for (const [name, life] of Object.entries(LIVES)) members.push(await join(world, name, life));
  // Each boundary with its eve, so that nothing can come a day early or late unseen.
  const boundaries = members.flatMap(({ life }) => life.map(([day]) => day));
  const days = [...new Set(boundaries.flatMap((day) => [addDays(day, -1), day]))].sort().slice(1);
  expect([days[0], days.at(-1)]).toEqual(['2037-01-31', '2038-03-31']);

  for (const today of days) {
    await world.moveTo(today);
    for (const { name, life, customer, news } of members) {
      for (const [day, { does }] of life)
        if (does && day === today) await actionsOf(world, customer)[does]();
      const facts = { ...(await factsOf(customer)), mail: subjectsOf(await news()) };
      expect.soft(facts, `${name} on ${today}`).toEqual(expectedOn(life, today));
    }
  }

  const { terms } = (await members[0]?.customer.member()) ?? {};
  expect(terms?.map(({ anchor }) => anchor)).toEqual(['2037-01-31', '2037-12-15']);
  expect(terms?.[0]?.policyNumber).not.toBe(terms?.[1]?.policyNumber);
  const runs = await recordsIn(world.stage, collections.jobRuns);
  expect(runs.flatMap(({ failures }) => failures)).toEqual([]);
});
