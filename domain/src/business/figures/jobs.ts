import type { JobText } from '../../shared/job-text';

export const figureJobTexts = {
  figures: {
    title: 'Cifras del negocio',
    purpose: 'Recorre a los titulares y el libro diario, y guarda lo que muestran los gráficos.',
    schedule: 'Cada día, desde las 9:00',
  },
} satisfies Record<string, JobText>;
