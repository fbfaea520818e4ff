// The policy's figures that the home page quotes. A script takes a shared file whole, so the home
// page's modules import this one and not `policy.ts`, which has these and all the others.

export const GRACE_DAYS = 30;
export const REINSTATEMENT_MONTHS = 2;
export const ANNUAL_DISCOUNT_PERCENT = 10;
export const PHARMACY_DISCOUNT_PERCENT = 50;
export const HOSPITAL_STAY = { firstPaidDay: 4, maxMonthsPerYear: 3 } as const;

export type WaitingPeriodId =
  | 'serious-illness'
  | 'renal-failure'
  | 'surgery'
  | 'daily-allowance'
  | 'long-term-care'
  | 'prostheses'
  | 'transplant'
  | 'uterine-evacuation'
  | 'cardiac-and-birth'
  | 'newborn'
  | 'oncology'
  | 'histocompatibility';

export interface WaitingPeriod {
  id: WaitingPeriodId;
  benefit: string;
  days: number;
  /** Shown to every buyer before paying. */
  isMain?: true;
}

export const WAITING_PERIODS: readonly WaitingPeriod[] = [
  { id: 'serious-illness', benefit: 'Enfermedades graves', days: 60, isMain: true },
  { id: 'renal-failure', benefit: 'Insuficiencia renal', days: 90 },
  { id: 'surgery', benefit: 'Cirugías', days: 90, isMain: true },
  { id: 'daily-allowance', benefit: 'Renta diaria por internación', days: 90, isMain: true },
  { id: 'long-term-care', benefit: 'Internación y cuidados prolongados', days: 90 },
  { id: 'prostheses', benefit: 'Prótesis y órtesis', days: 90 },
  { id: 'transplant', benefit: 'Trasplantes', days: 120, isMain: true },
  { id: 'uterine-evacuation', benefit: 'Evacuación uterina del segundo trimestre', days: 150 },
  { id: 'cardiac-and-birth', benefit: 'Cirugía cardíaca y parto', days: 300, isMain: true },
  { id: 'newborn', benefit: 'Internación del recién nacido', days: 300 },
  { id: 'oncology', benefit: 'Adicional de drogas oncológicas', days: 60 },
  { id: 'histocompatibility', benefit: 'Adicional de histocompatibilidad', days: 120 },
];
