import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SECRET_NAMES } from '@cobijo/functions/platform/environment';
import { expect, onTestFinished, test } from 'vitest';
import { checkSecrets } from './check-secrets';

const versions = (...states: string[]) => ({
  status: 'success',
  result: { secrets: states.map((state, at) => ({ versionId: String(at + 9), state })) },
});
const failure = (error: string) => ({ status: 'error', error });

/** Runs the check on a stand-in for the Firebase CLI that gives these answers. */
async function checkWith(answers: Record<string, unknown>) {
  const folder = mkdtempSync(join(tmpdir(), 'cobijo-cli-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [cli, calls] = [join(folder, 'cli.cjs'), join(folder, 'calls')];
  writeFileSync(
    cli,
    `const args = process.argv.slice(2);
    require('fs').appendFileSync(${JSON.stringify(calls)}, args.join(' ') + '\\n');
    const answer = ${JSON.stringify(answers)}[args[1]] ?? ${JSON.stringify(versions('ENABLED'))};
    console.log(typeof answer === 'string' ? answer : JSON.stringify(answer));
    process.exitCode = answer.result ? 0 : 1;`,
  );
  const report = await checkSecrets('cobijo-inventado', cli);
  return { ...report, calls: readFileSync(calls, 'utf8').trim().split('\n') };
}

test('names each secret that is absent or disabled, and never asks for a value', async () => {
  const { faulty, unchecked, calls } = await checkWith({
    RECAPTCHA_SECRET: versions('DESTROYED', 'ENABLED'),
    MERCADOPAGO_ACCESS_TOKEN: versions('ENABLED', 'DISABLED'),
    MERCADOPAGO_WEBHOOK_SECRET: versions(),
    SENDGRID_API_KEY: failure(
      'Request to …/secrets/SENDGRID_API_KEY/versions had HTTP Error: 404, Secret not found.',
    ),
  });

  expect(faulty.map(({ subject, fault }) => `${subject} ${fault}`)).toEqual([
    'MERCADOPAGO_ACCESS_TOKEN has its newest version disabled or destroyed',
    'MERCADOPAGO_WEBHOOK_SECRET is not set',
    'SENDGRID_API_KEY is not set',
  ]);
  expect(faulty[2]?.remedy).toContain('secrets:set SENDGRID_API_KEY --project cobijo-inventado');
  expect(unchecked).toEqual([]);
  expect(calls).toEqual(
    SECRET_NAMES.map(
      (name) => `functions:secrets:get ${name} --project cobijo-inventado --json --non-interactive`,
    ),
  );
});

test.each([
  [failure('Failed to authenticate, have you run firebase login?'), 'firebase login'],
  [failure('HTTP Error: 404, Project not found.'), 'Project not found'],
  ['Segmentation fault', 'gave no answer'],
])('knows nothing, and says why, after %j', async (answer, cause) => {
  const report = await checkWith({ [SECRET_NAMES[0]]: answer });

  expect(report).toMatchObject({ faulty: [], cause: expect.stringContaining(cause) });
  expect(report.unchecked.map(({ subject }) => subject)).toEqual(SECRET_NAMES);
  expect(report.calls).toHaveLength(1);
});
