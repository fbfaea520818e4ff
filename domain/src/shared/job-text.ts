/** How staff are told of a scheduled job. */
export interface JobText {
  title: string;
  purpose: string;
  /** When `functions/src/index.ts` runs it, in Buenos Aires time. */
  schedule: string;
}

export const EVERY_MINUTE = 'Cada minuto';
export const IN_DAYTIME = 'Cada 15 minutos, de 9:00 a 19:45';
