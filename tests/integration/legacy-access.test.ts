import { Customer } from '@cobijo/dev/stage/customer';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { MAX_UPLOAD_BYTES } from '@cobijo/domain/shared/files/uploads';
import { collections } from '@cobijo/domain/registry/collections';
import { ACTIONS } from '@cobijo/functions/previous-system/api/actions';
import { RATE_LIMITS } from '@cobijo/functions/platform/rate-limit';
import { afterAll, describe, expect, test } from 'vitest';
import { paddedTo, PNG } from '../support/files';
import { insurerPdf } from '../support/insurer-pdf';
import { inDays, legacySite, newBuyer } from '../support/legacy-site';
import { actionName, pdfFile, registrationOf } from '../support/old-client';
import { recordsIn } from '../support/records';
import { privateStage } from '../support/stages';

const stage = privateStage('2037-01-31');
const site = await legacySite(stage);
const { client } = site;
const { auth } = stage.services;
const [owner, other, boss, pdf] = await Promise.all([
  Customer.covered(stage),
  Customer.declared(stage),
  addAdmin(stage),
  insurerPdf(),
]);
await other.report(await other.order());
const [own, others, admin] = await Promise.all([owner, other, boss].map(client.login));
const expired = await site.under(inDays(-30), () => client.login(boss));
const [row] = (await client.post('pending_transfers', {}, admin.token)).data;
afterAll(() => site.close());

const failure = (status: number) => ({ status, response: 'fail', message: expect.any(String) });

const ADMIN = ['nominas', 'pending_transfers', 'update_transfers', 'upload_certificado_pdf'];
const PRIVATE = [...ADMIN, 'update'];
const PUBLIC = [
  ...['Add_user', 'login', 'upload_pdf', 'add_transfers', 'card_payment'],
  ...['productores', 'add_productor', 'login_productor'],
];

test('the tables below name every action', () => {
  expect([...PRIVATE, ...PUBLIC].map(actionName).sort()).toEqual([...ACTIONS.keys()].sort());
});

test.each(PRIVATE)('%s refuses any token but the right one', async (action) => {
  const tokens = [undefined, 'null', 'inventado', expired.token, others.token, row.user_token];
  const answers = await Promise.all(
    tokens.map((token) => client.post(action, { id: owner.uid }, token)),
  );
  expect(answers).toEqual([401, 401, 401, 401, 403, 403].map(failure));
});

test.each(PUBLIC)('%s answers the same whatever token comes with it', async (action) => {
  const tokens = [undefined, expired.token, others.token];
  const [bare, ...rest] = await Promise.all(tokens.map((token) => client.post(action, {}, token)));
  expect(bare.status).toBe(200);
  expect(bare.response).not.toBe('success');
  expect(rest).toEqual([bare, bare]);
});

test.each([...PRIVATE, ...PUBLIC])('%s refuses a broken or oversized body', async (action) => {
  const { token } = action === 'update' ? own : admin;
  const send = (type: string, body: string) =>
    client.send(action, { method: 'POST', headers: { 'content-type': type }, body }, token);
  const cutShort =
    '--x\r\nContent-Disposition: form-data; name="file"; filename="a.pdf"\r\n\r\n%PDF';
  const size = action.startsWith('upload') ? 6 * 1024 ** 2 : 300_000;
  expect([
    await send('multipart/form-data; boundary=x', cutShort),
    await send('multipart/form-data; boundary=x', 'sin partes'),
    await send('multipart/form-data', cutShort),
    await send('application/json', '[1]'),
    await client.post(action, { file: pdfFile(paddedTo(pdf, size)) }, token),
  ]).toEqual([400, 400, 400, 400, 413].map(failure));
});

test('takes URL-encoded and JSON bodies, and refuses other actions and methods', async () => {
  const login = { email: ` ${owner.email.toUpperCase()}`, password: owner.password };
  expect([
    await client.send('login', { method: 'POST', body: new URLSearchParams(login) }),
    await client.send('login', { method: 'POST', body: JSON.stringify(login) }),
    await client.post('constructor'),
    await client.get('login'),
  ]).toMatchObject([{ user_id: owner.uid }, { user_id: owner.uid }, failure(400), failure(405)]);
});

test('only the origins in the settings may read an answer', async () => {
  const allowedFor = async (origin: string) =>
    (await fetch(`${site.url}/api`, { method: 'OPTIONS', headers: { origin } })).headers.get(
      'access-control-allow-origin',
    );
  expect(await allowedFor('https://anterior.example.com')).toBe('https://anterior.example.com');
  expect(await allowedFor('https://otro.example.com')).toBeNull();
});

test.each([
  [{ cuil: '20-12345678-0' }, 'cuil: El CUIL no es válido'],
  [{ name: '', dob: '1/3/96' }, 'name: Este campo es obligatorio. dob: Formato de fecha'],
  [{ nombre_plan_cobijo_plus: 'Salud Senior' }, 'admite titulares de 65'],
  [{ email: owner.email }, 'El correo ya se encuentra en uso'],
])('Add_user with %j fails and says why', async (changes, cause) => {
  expect(await client.post('Add_user', registrationOf(newBuyer(), changes))).toEqual({
    ...failure(200),
    message: expect.stringContaining(cause),
  });
});

describe('a token', () => {
  const statusWith = async ({ token, user_id: id }) =>
    (await client.post('update', { id }, token)).status;

  test('is never stored, and lasts 30 days along with its certificate link', async () => {
    const link: string = own.data_user.certificado_url;
    const stored = JSON.stringify(await recordsIn(stage, collections.legacyTokens));
    expect(link).not.toContain(own.token);
    for (const secret of [own.token, link.slice(-64)]) expect(stored).not.toContain(secret);
    await expect(site.open(link.slice(0, -64) + 'a'.repeat(64))).rejects.toThrow('venció');
    expect(await site.under(inDays(29), () => statusWith(own))).toBe(200);
    await site.under(inDays(30), () => expect(site.open(link)).rejects.toThrow('venció'));
  });

  test.each([
    ['a new password', (uid) => auth.updateUser(uid, { password: 'otra-clave-1' })],
    ['disabling', (uid) => auth.updateUser(uid, { disabled: true })],
    ['deletion', (uid) => auth.deleteUser(uid)],
  ])('ends with %s', async (_case, change) => {
    const session = await client.login(await Customer.register(stage));
    expect(await statusWith(session)).toBe(200);
    await change(session.user_id);
    expect(await statusWith(session)).toBe(401);
  });

  test('of a pending row changes nothing, and lasts an hour', async () => {
    const before = await other.member();
    const greedy = { id: other.uid, status: 1, plan: 'Salud Plus', user_token: row.user_token };
    expect(await client.post('update', greedy)).toMatchObject({ response: 'success' });
    expect(await other.member()).toEqual(before);
    expect(await site.under(inDays(1 / 24), () => client.post('update', greedy))).toEqual(
      failure(401),
    );
  });

  test('does not let a member who has paid change their CUIL', async () => {
    const answer = await client.post('update', { id: owner.uid, cuil: newBuyer().cuil }, own.token);
    expect(answer).toEqual({ ...failure(200), message: expect.stringContaining('administración') });
  });
});

describe('an upload', () => {
  const upload = (bytes: Uint8Array) => client.post('upload_pdf', { file: pdfFile(bytes) });

  async function declarationAfter(url: string) {
    const buyer = newBuyer();
    await client.post('Add_user', registrationOf(buyer, { declaracion_jurada: url }));
    return (await client.login(buyer)).data_user.declaracion_jurada;
  }

  test('must be a PDF of up to 5 MB', async () => {
    expect(await upload(PNG)).toEqual(failure(200));
    expect(await upload(paddedTo(pdf, MAX_UPLOAD_BYTES.declaration + 1))).toEqual(failure(413));
  });

  test('opens nothing, and is claimed once and within 7 days', async () => {
    const { url } = await upload(pdf);
    await expect(site.open(url)).rejects.toThrow('No encontramos');
    expect(await site.under(inDays(7), () => declarationAfter(url))).toBe(0);
    expect(await declarationAfter(url)).toContain('/myaccount');
    expect(await declarationAfter(url)).toBe(0);
  });
});

describe('the rate of calls with no login', () => {
  // A still clock, so that the window cannot turn halfway.
  const moment = new Date();
  const now = () => moment;

  test('is limited to 10 failed logins for an e-mail, and good ones do not count', async () => {
    const customer = await Customer.register(stage);
    const wrong = { email: customer.email, password: 'adivinanza' };
    await site.under({ now }, async () => {
      expect(await client.login(customer)).toMatchObject({ response: 'success' });
      const answers = await Promise.all(Array.from({ length: 10 }, () => client.login(wrong)));
      expect(answers.map(({ response }) => response)).toEqual(Array(10).fill('fail_password'));
      expect(await client.login(customer)).toEqual(failure(429));
      expect(await client.post('login_productor', wrong)).toEqual(failure(429));
    });
  });

  test('is limited for an address, guessed tokens included', async () => {
    await site.under({ now, address: 'one-address' }, async () => {
      const counters = stage.services.db.collection('rateLimits');
      const known = (await counters.get()).docs.map(({ id }) => id);
      await client.get('productores');
      const counter = (await counters.get()).docs.find(({ id }) => !known.includes(id));
      await counter?.ref.update({ calls: RATE_LIMITS.publicCallsByAddress - 1 });
      expect(await client.get('productores')).toMatchObject({ status: 200 });
      expect(await client.get('productores')).toEqual(failure(429));
      expect(await client.get('nominas', 'inventado')).toEqual(failure(429));
      expect(await client.get('nominas', admin.token)).toMatchObject({ response: 'success' });
    });
  });
});
