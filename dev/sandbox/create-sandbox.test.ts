import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createSandbox } from './create-sandbox';
import { SANDBOX_SECRETS } from './credentials';

const authorization = `Bearer ${SANDBOX_SECRETS.MERCADOPAGO_ACCESS_TOKEN}`;
const ITEM = { title: 'Plan <b>Esencial</b>', quantity: 1, unit_price: 100 };
const TERMS = {
  frequency: 1,
  frequency_type: 'months',
  transaction_amount: 100,
  currency_id: 'ARS',
};
const PREAPPROVAL = {
  reason: 'Plan',
  external_reference: 'ref',
  payer_email: 'ana@example.com',
  back_url: 'https://example.com/',
  status: 'pending',
};

/** A sandbox with no app behind it, whose notifications are all held. */
async function start(dataFolder?: string) {
  let today = '2037-01-31';
  const calendar = {
    today: () => Promise.resolve(today),
    setToday: (day: string) => Promise.resolve((today = day)),
    runJobs: () => Promise.resolve(),
  };
  const sandbox = await createSandbox({ siteUrl: 'https://example.com', calendar, dataFolder });
  onTestFinished(sandbox.close);
  sandbox.faults.set({ notifications: 'held' });

  async function call(route: string, body?: object, headers: object = { authorization }) {
    const [method, path = ''] = route.split(' ');
    const response = await fetch(new URL(path, sandbox.url), {
      method,
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    return { ...JSON.parse((await response.text()) || '{}'), http: response.status };
  }
  async function pay() {
    const { init_point } = await call('POST /checkout/preferences/', { items: [ITEM] });
    return (await call(`POST ${init_point}`, { action: 'approve' })).payment;
  }
  return { ...sandbox, call, pay };
}

test('a preference needs the token, a priced item and HTTPS addresses', async () => {
  const { call } = await start();
  const create = (body: object, headers?: object) =>
    call('POST /checkout/preferences/', { items: [ITEM], ...body }, headers);
  expect(await create({})).toMatchObject({ http: 201 });
  expect(await create({}, {})).toMatchObject({ http: 401 });
  for (const [body, error] of [
    [{ items: [] }, 'invalid_items'],
    [{ items: [{ ...ITEM, unit_price: '100' }] }, 'invalid_items'],
    [{ back_urls: { success: 'http://example.com' } }, 'invalid_back_urls'],
    [{ auto_return: 'approved' }, 'invalid_auto_return'],
    [{ expiration_date_to: '2037-02-07' }, 'invalid_expiration_date_to'],
  ] as const)
    expect(await create(body)).toMatchObject({ http: 400, error });
});

test('a refund needs a key, is made once for it, and stops at the total', async () => {
  const { call, pay } = await start();
  const { id } = await pay();
  const refund = (key: string, amount: number) =>
    call(
      `POST /v1/payments/${id}/refunds`,
      { amount },
      { authorization, 'x-idempotency-key': key },
    );
  expect(await refund('', 60)).toMatchObject({ http: 400, cause: [{ code: 4292 }] });
  expect(await refund('one', 60)).toMatchObject({ http: 201, status: 'approved' });
  expect(await refund('one', 60)).toEqual({ http: 200 });
  expect(await refund('two', 60)).toMatchObject({ http: 400 });
  expect(await call(`GET /v1/payments/${id}`)).toMatchObject({
    status: 'approved',
    status_detail: 'partially_refunded',
    transaction_amount_refunded: 60,
  });
});

test('search filters, sorts and pages, and by default forgets after three months', async () => {
  const { call, pay, clock } = await start();
  const [first, second] = [await pay(), await pay()];
  await call(`POST /payments/${first.id}/refund`);
  const ids = async (query: string) =>
    (await call(`GET /v1/payments/search?${query}`)).results.map(({ id }: { id: number }) => id);
  expect(await ids('status=approved')).toEqual([second.id]);
  expect(await ids('sort=id&criteria=desc&limit=1&offset=1')).toEqual([first.id]);
  expect(await ids('range=date_last_updated&begin_date=NOW-2DAYS&end_date=NOW-1DAYS')).toEqual([]);
  await clock.moveTo('2037-05-01');
  expect(await ids('')).toEqual([]);
  expect(await ids('range=date_last_updated&begin_date=NOW-1HOURS')).toHaveLength(2);
});

test('a start date counts only with an end date, and cancelling is final', async () => {
  const { call } = await start();
  const create = (dates: object) =>
    call('POST /preapproval/', { ...PREAPPROVAL, auto_recurring: { ...TERMS, ...dates } });
  const start_date = '2037-03-01T09:00:00.000-03:00';
  expect((await create({ start_date })).auto_recurring).toEqual(TERMS);
  const { id, next_payment_date } = await create({
    start_date,
    end_date: '2040-03-01T09:00:00.000-03:00',
  });
  expect(next_payment_date).toBe(start_date);

  const cancel = () => call(`PUT /preapproval/${id}`, { status: 'cancelled' });
  expect(await cancel()).toMatchObject({ http: 200, status: 'cancelled' });
  expect(await cancel()).toMatchObject({
    http: 400,
    message: 'You can not modify a cancelled preapproval.',
  });
  expect(await call('GET /authorized_payments/search?limit=30')).toMatchObject({ http: 400 });
});

test('payments and waiting notifications survive a restart, and text stays text', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'cobijo-sandbox-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const payment = await (await start(folder)).pay();
  const { call, notifier, url } = await start(folder);
  expect(await call(`GET /v1/payments/${payment.id}`)).toEqual({ ...payment, http: 200 });
  expect(notifier.waiting).toMatchObject([{ type: 'payment', id: String(payment.id) }]);
  expect(await (await fetch(url)).text()).toContain('Plan &#60;b&#62;Esencial');
});

test('a switch that does not exist, or a bad value, changes nothing', async () => {
  const { call, faults } = await start();
  const before = structuredClone(faults.switches);
  for (const body of [{ copias: 2 }, { copies: 0 }, { sendgrid: { fault: '418' } }])
    expect(await call('POST /faults', body)).toMatchObject({ http: 400 });
  expect(faults.switches).toEqual(before);
  expect(await call('POST /faults', { sendgrid: { fault: 503 } })).toMatchObject({
    sendgrid: { fault: '503', calls: 1 },
  });
});
