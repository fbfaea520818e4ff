import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import express from 'express';
import { expect, onTestFinished, test } from 'vitest';
import { SANDBOX_SECRETS } from '../credentials';
import { Faults } from '../faults';
import { sendgridRoutes } from './routes';

const text = { type: 'text/plain', value: 'Hola' };
const html = { type: 'text/html', value: '<p>Hola</p>' };
const ana = { email: 'ana@example.com' };
const MESSAGE = {
  from: { email: 'avisos@example.com' },
  subject: 'Asunto <b>',
  personalizations: [{ to: [ana] }],
  content: [text, html],
};

async function serve(dataFolder?: string) {
  const routes = sendgridRoutes({ dataFolder, faults: new Faults(), eventsUrl: '' });
  const server = express().use(routes).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return {
    get: async (path: string) => (await fetch(url + path)).text(),
    send: (changes: object, key = SANDBOX_SECRETS.SENDGRID_API_KEY) =>
      fetch(`${url}/v3/mail/send`, {
        method: 'POST',
        headers: { authorization: `Bearer ${key}`, 'content-type': 'application/json' },
        body: JSON.stringify({ ...MESSAGE, ...changes }),
      }),
  };
}

test.each([
  ['a repeated address', { personalizations: [{ to: [ana], cc: [{ email: 'ANA@example.com' }] }] }],
  ['a comma in a name', { personalizations: [{ to: [{ ...ana, name: 'Paz, Ana' }] }] }],
  ['a bad address', { personalizations: [{ to: [{ email: 'ana' }] }] }],
  ['no recipient', { personalizations: [] }],
  ['an empty subject', { subject: '' }],
  ['HTML before text', { content: [html, text] }],
  ['empty content', { content: [{ ...text, value: '' }] }],
  ['a sender outside ASCII', { from: { email: 'ñandú@example.com' } }],
  ['a custom argument that is not text', { custom_args: { id: 1 } }],
])('%s is refused', async (_name, changes) => {
  const { send, get } = await serve();
  const response = await send(changes);
  expect(response.status).toBe(400);
  expect(await response.json()).toHaveProperty('errors.0.field');
  expect(await get('/inbox.json')).toBe('[]');
});

test('a wrong key is refused', async () => {
  expect((await (await serve()).send({}, 'SG.other')).status).toBe(401);
});

test('the inbox has one entry for each address, oldest first, and survives a restart', async () => {
  const folder = mkdtempSync(`${tmpdir()}/inbox-`);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const { send } = await serve(folder);
  const to = [ana, { email: 'luz@example.com' }];
  expect((await send({ personalizations: [{ to }] })).status).toBe(202);

  const { get } = await serve(folder);
  const parts = { subject: MESSAGE.subject, text: text.value, html: html.value };
  expect(JSON.parse(await get('/inbox.json'))).toEqual(
    to.map(({ email }) => ({ to: email, ...parts })),
  );
  const page = await get('/inbox?to=LUZ');
  expect(page).toContain('luz@example.com');
  expect(page).not.toMatch(/ana@example.com|<b>/);
});
