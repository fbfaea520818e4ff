import type { JobText } from '../../shared/job-text';

export const journalJobTexts = {
  closing: {
    title: 'Cierre de mes',
    purpose: 'Termina de preparar las liquidaciones de los meses que tesorería cerró.',
    schedule: 'Cada 5 minutos',
  },
} satisfies Record<string, JobText>;
