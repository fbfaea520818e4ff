import { EVERY_MINUTE, type JobText } from '../../shared/job-text';

export const requestJobTexts = {
  requests: {
    title: 'Solicitudes',
    purpose:
      'Reintenta las devoluciones a tarjetas, termina las eliminaciones y cierra las solicitudes que nadie confirmó.',
    schedule: EVERY_MINUTE,
  },
} satisfies Record<string, JobText>;
