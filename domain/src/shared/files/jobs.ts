import type { JobText } from '../job-text';

export const uploadJobTexts = {
  cleanup: {
    title: 'Limpieza de archivos',
    purpose: 'Borra los archivos que se subieron hace más de 7 días y nunca se usaron.',
    schedule: 'Cada día, a las 4:00',
  },
} satisfies Record<string, JobText>;
