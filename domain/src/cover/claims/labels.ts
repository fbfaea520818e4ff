// The closed lists that a claim's facts come from, each with its words.

export const FRACTURE_SITES = {
  hip: 'Cadera, pelvis o cuello',
  skull: 'Cráneo u omóplato',
  femur: 'Fémur, clavícula o esternón',
  humerus: 'Húmero, rótula o codo',
  forearm: 'Antebrazo, pierna o mandíbula',
  wrist: 'Muñeca, pómulo, tobillo, mano o pie',
  vertebra: 'Vértebra o costilla',
} as const;
export type FractureSite = keyof typeof FRACTURE_SITES;

export const ACTIVITIES = {
  bathing: 'Bañarse',
  feeding: 'Alimentarse',
  dressing: 'Vestirse',
  hygiene: 'Higienizarse',
  transferring: 'Trasladarse',
} as const;
export type Activity = keyof typeof ACTIVITIES;

export const DOCUMENT_NAMES = {
  'admission-order': 'Orden médica de internación',
  'discharge-report': 'Informe de alta del especialista',
  'home-care-report': 'Informe y consentimiento del médico para la internación domiciliaria',
  'diagnosis-report': 'Informe del diagnóstico',
  'specialist-report': 'Informe del especialista',
  'surgery-report': 'Informe de la operación',
  prescription: 'Indicación médica',
  'birth-certificate': 'Certificado de nacimiento',
  'study-report': 'Informe del estudio',
  'payee-proof': 'Constancia de quién cobra',
  other: 'Otro documento',
} as const;
export type DocumentKind = keyof typeof DOCUMENT_NAMES;

/** In the order in which the policy pays them. */
export const PAYEE_CAPACITIES = {
  insured: 'La persona asegurada',
  parent: 'Su madre, padre o tutor',
  partner: 'Su cónyuge o conviviente, porque no puede cobrar',
  'adult-child': 'Un hijo mayor de edad, porque no puede cobrar y no tiene cónyuge ni conviviente',
  guardian: 'Su tutor o curador, a falta de los anteriores',
  'surviving-partner': 'Su cónyuge o conviviente, por fallecimiento',
  heir: 'Un heredero legal, a falta de cónyuge o conviviente',
  facility: 'Un establecimiento asistencial o un agente del seguro de salud',
} as const;
export type PayeeCapacity = keyof typeof PAYEE_CAPACITIES;

export const CHECK_OUTCOMES = { met: 'Cumple', failed: 'No cumple', review: 'A revisar' } as const;

export const APPROVAL_NAMES = {
  'not-needed': 'No necesita aprobación',
  pending: 'Por aprobar',
  approved: 'Aprobada',
  refused: 'No aprobada',
} as const;

export const keysOf = <Key extends string>(names: Record<Key, unknown>) =>
  Object.keys(names) as Key[];

export const dayCount = (days: number) => `${days} ${days === 1 ? 'día' : 'días'}`;
