// The policy's figures. The product enforces these same constants that its texts quote.
// Keep them plain literals, so that a bundle can drop those that it does not use.

export * from './advertised-policy';

export const CLAIM_NOTICE_DAYS = 5;

export const POLICY_TERM = { years: 1, renewalNoticeMonths: 1, rescissionNoticeDays: 30 } as const;
export const ENROLMENT = { requestDays: 30, decisionDays: 15, continuityPaymentDays: 30 } as const;
/**
 * Our assumptions, for the insurer to confirm: a member's days to answer the medical reviewer, and
 * how many times one review may ask them for evidence or propose an exclusion.
 */
export const ENTRY_REVIEW = { answerDays: 15, maxQuestions: 3 } as const;
export const MINIMUM_ADHESION = { noticeDays: 30, objectionDays: 15 } as const;
export const PREMIUM_CHANGE = { noticeDays: 30, objectionDays: 30 } as const;
export const INDEX_ADJUSTMENT_NOTICE_DAYS = 45;
export const RETIREE_OPTION = { insuredYears: 1, noticeDays: 5 } as const;
export const FAMILY = { childAgeLimit: 21, additionDays: 15, changeNoticeDays: 15 } as const;
export const CLAIM = {
  specialistReportDays: 30,
  diagnosisReportDays: 30,
  decisionDays: 15,
  proofExtensionDays: 30,
  payoutDays: 15,
} as const;
export const ARBITRATION_DAYS = [30, 8, 15] as const;

export const GENERAL_EXCLUSION_COUNT = 20;
/** Some of the general exclusions: what an event must not be a consequence of. */
export const MAIN_EXCLUSIONS = [
  'Tentativa de suicidio',
  'Abuso de sustancias o de alcohol',
  'Terrorismo o guerra',
  'Actos delictivos',
  'Deportes o trabajos peligrosos',
  'Hechos de origen nuclear',
  'Epidemias o catástrofes',
  'Prácticas experimentales',
  'Enfermedades infecciosas de notificación internacional',
  'Tratamientos de fertilidad o de cambio de sexo',
] as const;
export const MATERNITY_EXCLUSION_DAYS = 45;
export const PROSTHESIS_RENEWAL_YEARS = { usual: 5, shorter: 3 } as const;
export const MECHANICAL_RESPIRATION_MAX_DAYS = 10;
export const LONG_TERM_CARE = { activitiesLost: 2, recurrenceMonths: 12 } as const;
export const FRACTURE_CONSEQUENCE_YEARS = 1;
export const NEWBORN = { admissionDaysOfLife: 30, multipleBirthFactor: 2 } as const;
export const ONCOLOGY_DOCUMENT_DAYS = 30;
export const HISTOCOMPATIBILITY_REPORT_DAYS = 15;
export const HISTOCOMPATIBILITY_CODES = { first: '21.02.01', last: '21.02.07' } as const;
/** From this age, an insured person collects their own indemnity. */
export const ADULT_AGE = 18;

/** Ley 24.240, article 34. Calendar days, running on to the next business day. */
export const WITHDRAWAL_DAYS = 10;
/** Ley 24.240, article 10 ter. */
export const CANCELLATION_PROOF_HOURS = 72;
/** Ley 17.418, article 5: the insurer's time to contest a false declaration. */
export const MISSTATEMENT_CONTEST_MONTHS = 3;
/** Ley 25.326, articles 14 and 16. */
export const DATA_RIGHTS = {
  accessDays: 10,
  freeAccessEveryMonths: 6,
  correctionBusinessDays: 5,
} as const;
