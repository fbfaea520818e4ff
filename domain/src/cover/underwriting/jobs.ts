import { IN_DAYTIME, type JobText } from '../../shared/job-text';

export const underwritingJobTexts = {
  underwriting: {
    title: 'Revisiones de ingreso',
    purpose:
      'Registra los plazos vencidos, de Auditoría médica o del titular, y actualiza la cola.',
    schedule: IN_DAYTIME,
  },
} satisfies Record<string, JobText>;
