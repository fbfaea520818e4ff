import { readCbu } from '@cobijo/domain/shared/identifiers/cbu';
import { cuilCheckDigit } from '@cobijo/domain/shared/identifiers/cuil';
import { email } from '@cobijo/domain/shared/schema/fields';
import type { Settings } from '@cobijo/domain/shared/settings';

/** The dotted name of every text or list in the settings, so that a new one cannot go without a rule. */
type TextName<Group = Settings> = {
  [Key in keyof Group & string]: Group[Key] extends string
    ? Key
    : Group[Key] extends unknown[]
      ? Key
      : Group[Key] extends object
        ? `${Key}.${TextName<Group[Key]>}`
        : never;
}[keyof Group & string];

/** What is wrong with a value, or null. */
type Judge = (value: string, projectId: string) => string | null;

export interface SettingRule {
  remedy: string;
  judge?: Judge;
  mayBeEmpty?: boolean;
  /** The rule is then for each of its items. */
  isList?: boolean;
}

const shaped =
  (pattern: RegExp, what: string): Judge =>
  (value) =>
    pattern.test(value) ? null : `is not ${what}`;

function judgeHttps(value: string) {
  if (!URL.canParse(value) || !value.startsWith('https://')) return 'is not an HTTPS address';
  const { hostname } = new URL(value);
  const isPrivate = /^[^.]+$|^[\d.]+$|\.(local|localhost|test|invalid|example)$/.test(hostname);
  return isPrivate ? 'is not a public address' : null;
}

const judgeOrigin: Judge = (value) =>
  judgeHttps(value) ?? (new URL(value).origin === value ? null : 'has more than the host name');

const judgeEmail = (value: string) =>
  !/\s/.test(value) && email().isValidSync(value) ? null : 'is not an e-mail address';

const judgeSender: Judge = (value) =>
  judgeEmail(value) ??
  (/@(gmail|hotmail|outlook|live|yahoo|icloud)\.com(\.ar)?$/i.test(value)
    ? 'is at a domain that you cannot authenticate'
    : null);

const judgeCbu: Judge = (value) => {
  const reading = readCbu(value);
  if (reading.ok) return reading.value === value ? null : 'has spaces or dashes';
  return reading.error === 'checksum' ? 'has a wrong check digit' : 'is not 22 digits';
};

const judgeCuit: Judge = (value) => {
  if (!/^\d\d-\d{8}-\d$/.test(value)) return 'is not written as NN-NNNNNNNN-N';
  const digits = value.replaceAll('-', '');
  return cuilCheckDigit(digits) === Number(digits[10]) ? null : 'has a wrong check digit';
};

// A deploy gives its Storage rules to the default bucket alone.
const judgeBucket: Judge = (value, projectId) =>
  [`${projectId}.firebasestorage.app`, `${projectId}.appspot.com`].includes(value)
    ? null
    : "is not the project's default bucket";

const judgeSiteKey: Judge = (value) => {
  if (value.startsWith('6LeIxAcTAAAAA')) return "is Google's test key, which lets every robot in";
  return /^6L[\w-]{38}$/.test(value) ? null : 'is not a reCAPTCHA site key';
};

// Not by the numbering plan, since a short code such as *272 is a fine number to publish.
const phone = (whose: string) => ({
  remedy: `Give the number on which ${whose}.`,
  judge: shaped(/\d{3}/, 'a telephone number'),
});
const mailbox = (forWhat: string) => ({
  remedy: `Give the mailbox for ${forWhat}.`,
  judge: judgeEmail,
});
const link = (toWhat: string): SettingRule => ({
  remedy: `Link to ${toWhat}, or set it to "" to leave it out.`,
  judge: (value) => (/^(\/[^/]|mailto:|tel:)/.test(value) ? null : judgeHttps(value)),
  mayBeEmpty: true,
});

export const SETTING_RULES: Record<TextName, SettingRule> = {
  brand: { remedy: 'Give the name that customers see.' },
  productTag: {
    remedy: "Give the short tag that starts each plan's code.",
    judge: shaped(/^[\w-]+$/, 'one word'),
  },
  region: {
    remedy: 'Name a region that has Firestore and Cloud Functions, such as southamerica-east1.',
    judge: shaped(/^[a-z]+-[a-z]+\d+$/, 'a Google Cloud region'),
  },
  siteUrl: {
    remedy: "Give the site's HTTPS address with no closing slash, such as https://PROJECT.web.app.",
    judge: judgeOrigin,
  },
  'firebase.projectId': {
    remedy: 'Create a Firebase project and copy its id from Project settings.',
    judge: shaped(/^[a-z][a-z\d-]{4,28}[a-z\d]$/, 'a project id'),
  },
  'firebase.apiKey': {
    remedy: 'Register a web app in Project settings and copy its apiKey.',
    judge: shaped(/^AIza[\w-]{35}$/, 'a Firebase API key'),
  },
  'firebase.storageBucket': {
    remedy: "Set up Storage and copy the web app's storageBucket.",
    judge: judgeBucket,
  },
  recaptchaSiteKey: {
    remedy:
      'Create a reCAPTCHA v2 checkbox key for your domain and copy the site key, not the secret key.',
    judge: judgeSiteKey,
  },
  'legacyApi.allowedOrigins': {
    remedy: 'List the HTTPS origins of the previous site that may call /api, or leave it as [].',
    judge: judgeOrigin,
    isList: true,
  },
  'legacyApi.birthDateKey': { remedy: "Give the previous system's name for the birth date field." },
  'company.legalName': { remedy: 'Give the registered name of the company that sells the plan.' },
  'company.cuit': { remedy: "Give the company's CUIT.", judge: judgeCuit },
  'company.address': { remedy: "Give the company's legal address." },
  'company.phone': phone('customers reach support'),
  'company.supportHours': { remedy: 'Say when support answers.' },
  'emails.sender': {
    remedy: 'Give an address at a domain that you have authenticated in SendGrid.',
    judge: judgeSender,
  },
  'emails.support': mailbox("customers' questions and replies"),
  'emails.admin': mailbox('notices of new members and transfers'),
  'emails.claims': mailbox('claims'),
  'insurer.name': { remedy: "Give the insurer's registered name." },
  'insurer.ssnNumber': {
    remedy: "Give the insurer's number at the Superintendencia de Seguros.",
    judge: shaped(/[1-9]/, 'a registration number'),
  },
  'insurer.customerServicePhone': phone('the insurer serves its policyholders'),
  'insurer.claimsPhone': phone('the insurer takes claims'),
  'bankAccount.bank': { remedy: 'Name the bank that receives transfers.' },
  'bankAccount.holder': { remedy: "Give the account's holder as the bank shows it to a payer." },
  'bankAccount.cbu': {
    remedy: 'Copy the 22 digits of the CBU or CVU from the bank.',
    judge: judgeCbu,
  },
  'bankAccount.alias': {
    remedy: "Copy the same account's alias from the bank.",
    judge: shaped(/^[a-z\d.-]{6,20}$/i, '6 to 20 letters, digits, dots or dashes'),
  },
  'links.consultation': link('the online consultation'),
  'links.appStore': link('the app in the App Store'),
  'links.playStore': link('the app in Google Play'),
  'links.chat': link('the support chat'),
  'links.scheduling': link('the page that books a call'),
  'links.instagram': link('your Instagram profile'),
  'links.facebook': link('your Facebook page'),
  'links.linkedin': link('your LinkedIn page'),
  'links.consumerDefence': link('the consumer defence form'),
  'links.adhesionContract': link("the insurer's model contract"),
};

/** Judged only when the file has `appCheck`. */
export const APP_CHECK_RULES: Record<string, SettingRule> = {
  'appCheck.appId': {
    remedy: "Copy the web app's appId from Project settings, or remove appCheck.",
    judge: shaped(/^1:\d+:web:[\da-f]+$/, "a web app's id"),
  },
  'appCheck.siteKey': {
    remedy: 'Copy the score-based reCAPTCHA Enterprise key that App Check has, or remove appCheck.',
    judge: judgeSiteKey,
  },
};
