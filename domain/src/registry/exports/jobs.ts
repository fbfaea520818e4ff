import { EVERY_MINUTE, type JobText } from '../../shared/job-text';

export const exportJobTexts = {
  exports: {
    title: 'Exportaciones',
    purpose: 'Retoma las exportaciones grandes que se interrumpieron, y borra las que vencieron.',
    schedule: EVERY_MINUTE,
  },
} satisfies Record<string, JobText>;
