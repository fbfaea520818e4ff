import { EVERY_MINUTE, type JobText } from '../../shared/job-text';

export const outboxJobTexts = {
  mail: {
    title: 'Envío de correos',
    purpose: 'Envía los correos que quedaron en espera y reintenta los que fallaron.',
    schedule: EVERY_MINUTE,
  },
} satisfies Record<string, JobText>;
