import { Customer } from '@cobijo/dev/stage/customer';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { addDays, monthOf } from '@cobijo/domain/shared/calendar/days';
import { pesos } from '@cobijo/domain/shared/money';
import { describe, expect, test } from 'vitest';
import { bearer, postJson, sandboxUrl, signInOverHttp, siteUrl } from '../support/http';
import { appStage } from '../support/stages';

const stage = await appStage();
const call = (data, headers = {}) =>
  postJson(`${process.env.COBIJO_FUNCTIONS_URL}/operations`, { data }, headers);

describe('the callable', () => {
  test('runs an operation as the signed-in user', async () => {
    const customer = await Customer.declared(stage);
    const response = await call(
      { name: 'placeOrder', input: { planId: 'plus', billing: 'monthly' } },
      await bearer(customer),
    );
    expect(await response.json()).toMatchObject({
      result: { memberId: customer.uid, total: pesos(115_000) },
    });
  });

  test.each([
    ['an unknown operation', { name: 'constructor' }, 404, 'not-found'],
    ['no data', null, 404, 'not-found'],
    ['a visitor', { name: 'placeOrder', input: {} }, 401, 'signed-out'],
    ['input that is no object', { name: 'register', input: 'hola' }, 400, 'invalid'],
    [
      'fields of the wrong type',
      { name: 'register', input: { email: { a: 1 }, cuil: [1], firstName: null } },
      400,
      'invalid',
    ],
    ['an oversized call', { name: 'ping', input: { filler: 'x'.repeat(300_000) } }, 400, 'invalid'],
  ])('refuses %s in Spanish', async (_case, data, status, code) => {
    const response = await call(data);
    const body = await response.text();
    expect(response.status).toBe(status);
    expect(JSON.parse(body)).toMatchObject({ error: { details: { code } } });
    expect(body).not.toMatch(/must be|is a required|cannot be/);
  });
});

describe('Hosting', () => {
  test('serves a private file to its owner alone, and lets nothing cache it', async () => {
    const [customer, other] = [await Customer.covered(stage), await Customer.register(stage)];
    const month = monthOf(stage.today);
    const get = (headers = {}) =>
      fetch(siteUrl + fileRoutes.certificate(customer.uid, month), { headers });

    const own = await get(await bearer(customer));
    expect(Object.fromEntries(own.headers)).toMatchObject({
      'content-type': 'application/pdf',
      'cache-control': 'private, no-store',
      'content-disposition': `attachment; filename="certificado-${month}.pdf"`,
    });
    const refused = [
      await get(),
      await get({ authorization: 'Bearer expired' }),
      await get(await bearer(other)),
    ];
    expect(refused.map(({ status }) => status)).toEqual([401, 401, 404]);
  });

  test('serves prices and the blank form to anyone', async () => {
    expect(await (await fetch(`${siteUrl}/prices.json`)).json()).toMatchObject({
      monthly: { senior: pesos(195_000) },
    });
    expect(await (await fetch(siteUrl + fileRoutes.declarationForm)).text()).toMatch(/^%PDF-/);
  });
});

test('Auth hides whether an e-mail exists, as it does in production', async () => {
  const response = await signInOverHttp({ email: sampleEmail(), password: 'whatever-1' });
  expect(await response.json()).toMatchObject({ error: { message: 'INVALID_LOGIN_CREDENTIALS' } });
});

test("the sandbox's clock tells the app's day, and refuses to go back or to a day that does not exist", async () => {
  expect(await (await fetch(`${sandboxUrl}/clock`)).json()).toEqual({ today: stage.today });
  for (const today of [addDays(stage.today, -1), '2099-02-30', 7]) {
    expect((await postJson(`${sandboxUrl}/clock`, { today })).status).toBe(400);
  }
});
