import { execFile } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { SECRET_NAMES, type SecretName } from '@cobijo/functions/platform/environment';
import { deployedEnvironment } from '../launcher/environment';
import { installedCommand, ROOT } from '../launcher/paths';
import type { Finding } from './finding';

const ANSWER_WITHIN_MS = 90_000;

const SOURCES: Record<SecretName, string> = {
  RECAPTCHA_SECRET: 'the secret key that goes with recaptchaSiteKey',
  MERCADOPAGO_ACCESS_TOKEN: "the Mercado Pago application's production access token",
  MERCADOPAGO_WEBHOOK_SECRET: "the signature key on the application's Webhooks page",
  SENDGRID_API_KEY: 'a SendGrid key with the Mail Send permission',
};

/** What `firebase functions:secrets:get --json` prints. It holds versions, never a value. */
interface Answer {
  error?: string;
  result?: { secrets?: { versionId: string; state: string }[] };
}

export interface SecretsReport {
  /** Secrets that Firebase says are not usable. */
  faulty: Finding[];
  /** Secrets about which nothing is known. */
  unchecked: Finding[];
  /** Why, when there are any. */
  cause?: string;
}

const finding = (name: SecretName, projectId: string, fault: string): Finding => ({
  subject: name,
  fault,
  remedy: `Run \`npx firebase functions:secrets:set ${name} --project ${projectId}\` and paste ${SOURCES[name]}.`,
});

export const secretsNotAsked = (projectId: string, cause: string): SecretsReport => ({
  faulty: [],
  unchecked: SECRET_NAMES.map((name) => finding(name, projectId, 'was not checked')),
  cause,
});

function askFirebase(cli: string, projectId: string, name: SecretName): Promise<Answer> {
  const args = ['functions:secrets:get', name, '--project', projectId, '--json'];
  const options = { cwd: ROOT, env: deployedEnvironment(projectId), timeout: ANSWER_WITHIN_MS };
  return new Promise((resolve) => {
    execFile(process.execPath, [cli, ...args, '--non-interactive'], options, (_error, output) => {
      try {
        resolve(JSON.parse(output.slice(output.indexOf('{'))) as Answer);
      } catch {
        resolve({ error: 'The Firebase CLI gave no answer.' });
      }
    });
  });
}

/** A deploy binds the newest version, and refuses one that is not enabled. */
function judge({ error = '', result }: Answer, name: SecretName) {
  if (error.includes('HTTP Error: 404') && error.includes(name)) return 'is not set';
  if (!result?.secrets) return 'unknown';
  const [newest] = [...result.secrets].sort((a, b) => Number(b.versionId) - Number(a.versionId));
  if (!newest) return 'is not set';
  return newest.state === 'ENABLED' ? 'usable' : 'has its newest version disabled or destroyed';
}

/** Asks which secrets exist, and stops at the first question that Firebase cannot answer. */
export async function checkSecrets(
  projectId: string,
  cli = installedCommand('firebase'),
): Promise<SecretsReport> {
  const faulty: Finding[] = [];
  for (const [at, name] of SECRET_NAMES.entries()) {
    const answer = await askFirebase(cli, projectId, name);
    const verdict = judge(answer, name);
    if (verdict === 'unknown') {
      const said = stripVTControlCharacters(answer.error ?? 'Its answer was not understood.');
      const { unchecked, cause } = secretsNotAsked(
        projectId,
        `Firebase could not be asked. ${said}`,
      );
      return { faulty, unchecked: unchecked.slice(at), cause };
    }
    if (verdict !== 'usable') faulty.push(finding(name, projectId, verdict));
  }
  return { faulty, unchecked: [] };
}
