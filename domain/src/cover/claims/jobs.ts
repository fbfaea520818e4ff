import { IN_DAYTIME, type JobText } from '../../shared/job-text';

export const claimJobTexts = {
  claims: {
    title: 'Siniestros',
    purpose:
      'Registra la aceptación por silencio cuando vence el plazo para decidir, y actualiza el máximo a pagar de los casos en curso.',
    schedule: IN_DAYTIME,
  },
} satisfies Record<string, JobText>;
