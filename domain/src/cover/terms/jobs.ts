import { IN_DAYTIME, type JobText } from '../../shared/job-text';

export const termJobTexts = {
  reminders: {
    title: 'Recordatorios',
    purpose:
      'Actualiza el estado de cada afiliado y le avisa del vencimiento, la suspensión o la caducidad.',
    schedule: IN_DAYTIME,
  },
} satisfies Record<string, JobText>;
