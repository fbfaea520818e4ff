import { createPublicKey } from 'node:crypto';
import type { Finding } from './finding';
import { looksLikeSecret } from './scan-bundle';
import { APP_CHECK_RULES, SETTING_RULES, type SettingRule } from './setting-rules';

/** The marks that the shipped samples bear. No bank has the code 999, and no company that CUIT. */
const SAMPLE_MARKS = [
  /\bexample\.(com|org|net)\b/i,
  /\bejemplo\b/i,
  /^demo-/,
  /5555-01\d\d$/,
  /^999\d{19}$/,
  /^30-99000100-2$/,
  /^0000$/,
];

const isGroup = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Every value under its dotted name. */
const flatten = (value: unknown, name = ''): [string, unknown][] =>
  isGroup(value)
    ? Object.entries(value).flatMap(([key, each]) => flatten(each, name ? `${name}.${key}` : key))
    : [[name, value]];

function faultOf(value: unknown, rule: SettingRule, projectId: string): string | null {
  if (value == null) return 'is missing';
  if (rule.isList) {
    if (!Array.isArray(value)) return 'must be a list between square brackets';
    const faults = value.map((item) => faultOf(item, { ...rule, isList: false }, projectId));
    const fault = faults.find((each) => each !== null);
    return fault ? `has an item that ${fault}` : null;
  }
  if (typeof value !== 'string') return 'must be text between quotes';
  if (value === '' && rule.mayBeEmpty) return null;
  if (value.trim() === '') return 'is empty';
  if (SAMPLE_MARKS.some((mark) => mark.test(value))) return `is still a sample ("${value}")`;
  return rule.judge?.(value, projectId) ?? null;
}

function isPublicKey(value: unknown): boolean {
  try {
    const key = Buffer.from(value as string, 'base64');
    return createPublicKey({ key, format: 'der', type: 'spki' }).asymmetricKeyType === 'ec';
  } catch {
    return false;
  }
}

/** Takes the file as it is, since an owner's edit need not have the shape that the types promise. */
export function checkSettings(settings: unknown): Finding[] {
  const values = new Map(flatten(settings));
  const projectId = String(values.get('firebase.projectId'));
  const secrets = [...values].filter(([, value]) => looksLikeSecret(String(value)));
  const findings: Finding[] = secrets.map(([subject]) => ({
    subject,
    fault: 'looks like a secret, and every visitor downloads this file',
    remedy: 'Take it out, replace it at the provider, and set the new one as a Firebase secret.',
  }));
  const hasAppCheck = isGroup(settings) && 'appCheck' in settings && !!settings.appCheck;
  const rules = { ...SETTING_RULES, ...(hasAppCheck && APP_CHECK_RULES) };
  for (const [subject, rule] of Object.entries(rules)) {
    if (secrets.some(([name]) => name === subject)) continue;
    const fault = faultOf(values.get(subject), rule, projectId);
    if (fault) findings.push({ subject, fault, remedy: rule.remedy });
  }
  if (typeof values.get('neutralLoginErrors') !== 'boolean') {
    findings.push({
      subject: 'neutralLoginErrors',
      fault: 'is neither true nor false',
      remedy: 'Write true, with no quotes, for one message on every failed login, or else false.',
    });
  }
  if (!['boolean', 'undefined'].includes(typeof values.get('legacyApi.enabled'))) {
    findings.push({
      subject: 'legacyApi.enabled',
      fault: 'is neither true nor false',
      remedy: 'Write false, with no quotes, to switch the legacy endpoint off, or else true.',
    });
  }
  const webhookKey = values.get('sendgridWebhookKey') ?? '';
  if (webhookKey !== '' && !isPublicKey(webhookKey)) {
    findings.push({
      subject: 'sendgridWebhookKey',
      fault: 'is not a verification key',
      remedy:
        "Copy it whole from the signed Event Webhook's settings in SendGrid, or leave it out.",
    });
  }
  return findings;
}

function remarksOnMail(settings: unknown): Finding[] {
  if (new Map(flatten(settings)).get('sendgridWebhookKey')) return [];
  return [
    {
      subject: 'sendgridWebhookKey',
      fault: 'is not set, so e-mail that bounces counts as sent',
      remedy: "Turn on SendGrid's signed Event Webhook and copy its key. See docs/deploy.md.",
    },
  ];
}

function remarksOnLegacyApi(settings: unknown): Finding[] {
  if (new Map(flatten(settings)).get('legacyApi.enabled') === false) return [];
  return [
    {
      subject: 'The legacy endpoint /api',
      fault: 'is on, and takes sign-ups and reports of transfers with no login or captcha',
      remedy: 'Once no old client is left, set legacyApi.enabled to false. See docs/legacy-api.md.',
    },
  ];
}

/** What the owner should know of, though it stops no deploy. */
export const remarksOnSettings = (settings: unknown): Finding[] => [
  ...remarksOnLegacyApi(settings),
  ...remarksOnMail(settings),
];
