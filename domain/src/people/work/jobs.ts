import type { JobText } from '../../shared/job-text';

export const workJobTexts = {
  work: {
    title: 'Cola de trabajo',
    purpose:
      'Compara la cola con los registros, agrega lo que falte y quita lo que ya se resolvió.',
    schedule: 'Cada 5 minutos',
  },
  morning: {
    title: 'Aviso de vencimientos al equipo',
    purpose: 'Escribe una vez por día a quien tiene casos vencidos o que vencen ese día.',
    schedule: 'Cada día, a las 9:00',
  },
} satisfies Record<string, JobText>;
