import { IN_DAYTIME, type JobText } from '../../shared/job-text';

export const signUpJobTexts = {
  signups: {
    title: 'Compras sin terminar',
    purpose: 'Escribe hasta dos veces a quien creó su cuenta y no llegó a pagar.',
    schedule: IN_DAYTIME,
  },
} satisfies Record<string, JobText>;
