// Counts reconciliation's calls to the provider for each debit, with every notification lost.
import { Customer } from '@cobijo/dev/stage/customer';
import { RECONCILIATION_SCHEDULE } from '@cobijo/domain/billing/cards/jobs';
import { addDays, type Day } from '@cobijo/domain/shared/calendar/days';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import { RECORDS_AT_ONCE } from '@cobijo/functions/platform/jobs/run-job';
import { drive, privateSandbox } from '../support/sandbox';
import { removeProject } from '../support/stages';
import { atMost, describeMachine } from './support/targets';

const DEBITS = 100_000;
const SECONDS_A_CALL = 0.3;
const RUNS_A_DAY = (24 * 60) / RECONCILIATION_SCHEDULE.everyMinutes;
const HOURS_GIVEN = (RUNS_A_DAY * RECONCILIATION_SCHEDULE.runSeconds) / 3600;

/** All are charged on the last day of the month, the worst bunching that there can be. */
const STARTED = {
  '3 years': '2034-03-31',
  '15 months': '2036-01-31',
  new: '2037-03-31',
  declined: '2037-03-31',
  paused: '2037-03-31',
};
type Kind = keyof typeof STARTED;
const KINDS = Object.keys(STARTED) as Kind[];

const world = await privateSandbox(STARTED['3 years'], { jobs: [] });
const { stage, records } = world;
const debits = new Map<Kind, { id: string; customer: Customer }>();

const urls: string[] = [];
const realFetch = globalThis.fetch;
globalThis.fetch = (input, init) => {
  urls.push(input instanceof Request ? input.url : String(input));
  return realFetch(input, init);
};

async function run(job: 'reconciliation' | 'reminders') {
  // Hidden from the sweep of recent payments, so that each debit's own check must find its charge.
  for (const each of records.payments) each.date_last_updated = '2020-01-01T00:00:00.000-04:00';
  const { failed } = await runNamedJob(stage.context('system'), job);
  if (failed > 0) throw new Error(`${job} failed on ${stage.today}`);
}

/** The calls that name each debit or one of its payments, since this was last asked. */
function takeCalls(): Record<Kind, number> {
  const made = urls.splice(0);
  const callsOf = (kind: Kind) => {
    const { id, customer } = debits.get(kind)!;
    const own = records.payments.filter((each) => each.external_reference?.endsWith(customer.uid));
    const ids = [id, ...own.map((each) => String(each.id))];
    return made.filter((url) => ids.some((each) => url.includes(each))).length;
  };
  return Object.fromEntries(KINDS.map((kind) => [kind, callsOf(kind)])) as Record<Kind, number>;
}

/** The day's first run comes before its charges. Its last run stands for all the others. */
async function callsOn(day: Day, atNoon?: () => Promise<void>) {
  stage.on(day);
  takeCalls();
  await run('reconciliation');
  const calls = takeCalls();
  await world.moveTo(day);
  if (atNoon) {
    await atNoon();
    takeCalls();
    await run('reconciliation');
  }
  const extra = takeCalls();
  await run('reconciliation');
  const later = takeCalls();
  for (const kind of KINDS) calls[kind] += extra[kind] + later[kind] * (RUNS_A_DAY - 1);
  return calls;
}

async function makeSample() {
  world.faults.set({ notifications: 'dropped' });
  for (const kind of KINDS) {
    await world.moveTo(STARTED[kind]);
    const customer = await Customer.declared(stage);
    const request = { planId: 'esencial', payerEmail: customer.email } as const;
    const { url } = await customer.call('startDebit', request);
    const { subscription } = await drive(url, { action: 'authorize' });
    debits.set(kind, { id: subscription.id, customer });
    await run('reconciliation');
  }
  await world.post(`/subscriptions/${debits.get('declined')?.id}/decline`);
  await world.post(`/subscriptions/${debits.get('paused')?.id}/pause`);
  await world.moveTo('2037-04-14');
  await run('reconciliation');
}

async function cutPrices() {
  const prices = { from: stage.today, esencial: '45.000', plus: '115.000', senior: '195.000' };
  await stage.call('system', 'setPrices', prices);
  await run('reminders');
}

const hoursFor = (calls: number) => (DEBITS * calls * SECONDS_A_CALL) / RECORDS_AT_ONCE / 3600;
const sum = (values: number[]) => values.reduce((total, each) => total + each, 0);

try {
  console.log(describeMachine());
  await makeSample();
  // The dearer order: the newest instalments are then on another page than the first.
  world.faults.set({ instalmentsOldestFirst: true });
  const days: Record<Kind, number>[] = [];
  for (let day: Day = '2037-04-15'; day < '2037-05-15'; day = addDays(day, 1))
    days.push(await callsOn(day));
  await callsOn('2037-05-30');
  await callsOn('2037-05-31');
  const worst = await callsOn('2037-06-01', cutPrices);

  for (const kind of ['3 years', '15 months', 'new'] as const) {
    const { id, customer } = debits.get(kind)!;
    const amount = records.preapprovals.find((each) => each.id === id)?.auto_recurring;
    const { term } = (await customer.member()).membership;
    if (term?.chargeDate !== '2037-06-30' || amount?.transaction_amount !== 45_000)
      throw new Error(`The debit "${kind}" was not credited and repriced`);
  }
  const rows = KINDS.map((kind) => {
    const calls = days.map((day) => day[kind]);
    if (sum(calls) === 0) throw new Error(`No call was counted for the debit "${kind}"`);
    const asked = calls.filter(Boolean).length;
    return { kind, cycle: sum(calls), asked, busiest: Math.max(...calls), withCut: worst[kind] };
  });
  console.table(rows);
  const most = (column: 'cycle' | 'busiest' | 'withCut', among = rows) =>
    Math.max(...among.map((row) => row[column]));
  const [oldest, younger] = rows;
  atMost('calls in a cycle, 3 years old ÷ 15 months old', oldest!.cycle / younger!.cycle, 1);
  const paying = rows.slice(0, 3);
  atMost('hours a day, days spread evenly', hoursFor(most('cycle', paying) / 30), HOURS_GIVEN);
  atMost('hours, all on one day', hoursFor(most('busiest')), HOURS_GIVEN);
  atMost('hours, all on one day and all repriced', hoursFor(most('withCut')), HOURS_GIVEN);
} finally {
  await world.close();
  await removeProject(stage);
}
