import { referringProducer } from '@/lib/browser-memory';
import { dropDraft, keepDraft, readDraft } from '@/lib/drafts';
import { BLANK_PROFILE, type ProfileValues } from './profile-values';

export type RegistrationValues = ProfileValues & {
  email: string;
  password: string;
  captchaToken: string;
};

const DRAFT = 'registration';
const BLANK_DRAFT = { ...BLANK_PROFILE, email: '', consent: '', referral: '' };

/** A proposal that fills in the form. */
export interface Prefill {
  token: string;
  values: Partial<typeof BLANK_PROFILE & { email: string }>;
}

/** Each proposal has a draft of its own, so that two people's details never mix. */
export const draftOf = (form: string, prefill?: Prefill) =>
  prefill ? `${form}-${prefill.token.replace(/\..*/, '')}` : form;

export function restoreRegistration(prefill?: Prefill): RegistrationValues {
  const latestReferral = referringProducer.get() ?? '';
  // A proposal's producer wins over that of an earlier link.
  const start = prefill
    ? { ...BLANK_DRAFT, ...prefill.values, referral: latestReferral }
    : BLANK_DRAFT;
  const { consent, referral, ...typed } = readDraft(draftOf(DRAFT, prefill), start);
  return {
    ...typed,
    // A producer's link counts once: after that, what the buyer picked or cleared stands.
    producerDni: latestReferral === referral ? typed.producerDni : latestReferral,
    healthConsent: consent === 'given',
    password: '',
    captchaToken: '',
  };
}

export function keepRegistration(values: RegistrationValues, prefill?: Prefill) {
  const { password, captchaToken, healthConsent, ...typed } = values;
  const referral = referringProducer.get() ?? '';
  keepDraft(draftOf(DRAFT, prefill), { ...typed, consent: healthConsent ? 'given' : '', referral });
}

export const dropRegistration = (prefill?: Prefill) => dropDraft(draftOf(DRAFT, prefill));

/** In the order of the form. */
const REQUIRED: [keyof RegistrationValues, string][] = [
  ['firstName', 'nombre'],
  ['lastName', 'apellido'],
  ['cuil', 'CUIL'],
  ['birthDate', 'fecha de nacimiento'],
  ['gender', 'género'],
  ['phone', 'teléfono'],
  ['address', 'dirección'],
  ['city', 'ciudad'],
  ['country', 'país'],
  ['email', 'correo electrónico'],
  ['password', 'contraseña'],
  ['healthConsent', 'consentimiento'],
  ['captchaToken', 'verificación de seguridad'],
];
const MAX_NAMED = 3;

const isBlank = (value: string | boolean) => (typeof value === 'string' ? !value.trim() : !value);

/** Why the form cannot be sent yet. Null once every field is filled. */
export function describeMissing(values: RegistrationValues): string | null {
  const missing = REQUIRED.filter(([name]) => isBlank(values[name])).map(([, label]) => label);
  if (missing.length === 0) return null;
  const named =
    missing.length > MAX_NAMED + 1
      ? [...missing.slice(0, MAX_NAMED), `${missing.length - MAX_NAMED} datos más`]
      : missing;
  return `Falta completar: ${new Intl.ListFormat('es-AR').format(named)}.`;
}
