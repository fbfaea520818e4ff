import { IN_DAYTIME, type JobText } from '../../shared/job-text';

export const certificateJobTexts = {
  certificates: {
    title: 'Certificados',
    purpose: 'Desde el primer día hábil, emite el certificado del mes a quienes tienen cobertura.',
    schedule: IN_DAYTIME,
  },
} satisfies Record<string, JobText>;
