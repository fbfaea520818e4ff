import { execFile } from 'node:child_process';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { sampleEmail } from '@cobijo/dev/stage/sample-people';
import { addAdmin } from '@cobijo/dev/stage/staff';
import { MONTH_NAMES } from '@cobijo/domain/shared/calendar/format';
import { ACTIONS } from '@cobijo/functions/previous-system/api/actions';
import { expect, onTestFinished, test } from 'vitest';
import { siteUrl } from '../support/http';
import { insurerPdf } from '../support/insurer-pdf';
import { newBuyer } from '../support/legacy-site';
import { oldClient } from '../support/old-client';
import { appStage } from '../support/stages';

const manual = await readFile(new URL('../../docs/legacy-api.md', import.meta.url), 'utf8');
const examples = Array.from(manual.matchAll(/```sh\n(curl[^`]+action=(\w+)[^`]+)```/g));

test('the manual has an example of every action', () => {
  expect(examples.map(([, , action]) => action).sort()).toEqual([...ACTIONS.keys()].sort());
});

test("the manual's examples work through Hosting, and end in a certificate that opens", async () => {
  const stage = await appStage();
  const client = oldClient(siteUrl);
  const buyer = newBuyer();
  const cwd = await mkdtemp(join(tmpdir(), 'legacy-api-'));
  onTestFinished(() => rm(cwd, { recursive: true }));
  const certificate = await insurerPdf([`CUIL ${buyer.cuil}`]);
  await writeFile(join(cwd, 'certificado.pdf'), certificate);
  await writeFile(join(cwd, 'declaracion.pdf'), await insurerPdf());
  const env: NodeJS.ProcessEnv = {
    PATH: process.env.PATH,
    API: `${siteUrl}/api`,
    EMAIL: buyer.email,
    PASSWORD: buyer.password,
    CUIL: buyer.cuil,
    PRODUCER_EMAIL: sampleEmail('productor'),
    TODAY: stage.today,
    MONTH: MONTH_NAMES[Number(stage.today.slice(5, 7)) - 1],
    YEAR: stage.today.slice(0, 4),
    ADMIN_TOKEN: (await client.login(await addAdmin(stage))).token,
  };

  for (const [, command, action] of examples) {
    const { stdout } = await promisify(execFile)('sh', ['-c', command], { cwd, env });
    const { response, message, url, token, user_id, data } = JSON.parse(stdout);
    const expected = action.endsWith('productores') ? expect.any(Array) : 'success';
    expect(response, `${action}: ${message}`).toEqual(expected);
    env.TICKET ??= url;
    env.TOKEN ??= token;
    env.USER_ID ??= user_id;
    env.TRANSFER_ID ??= data?.find((row) => row.user_email === buyer.email).id;
  }

  const opened = await fetch((await client.login(buyer)).data_user.certificado_url);
  expect(Buffer.from(await opened.arrayBuffer())).toEqual(certificate);
});

test('Hosting lets nothing cache an answer, and lets only our origins read it', async () => {
  const headersFor = async (origin: string) =>
    Object.fromEntries((await fetch(`${siteUrl}/api`, { headers: { origin } })).headers);
  expect(await headersFor('https://anterior.example.com')).toMatchObject({
    'cache-control': 'private, no-store',
    'access-control-allow-origin': 'https://anterior.example.com',
  });
  expect(await headersFor('https://otro.example.com')).not.toHaveProperty(
    'access-control-allow-origin',
  );
});
