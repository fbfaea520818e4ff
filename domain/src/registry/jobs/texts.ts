import { JOB_NAMES, type JobName } from './names';

const EVERY_MINUTE = 'Cada minuto';
const IN_DAYTIME = 'Cada 15 minutos, de 9:00 a 19:45';

/** The schedules are those of `functions/src/index.ts`, in Buenos Aires time. */
export const JOB_TEXTS: Record<JobName, { title: string; purpose: string; schedule: string }> = {
  notices: {
    title: 'Avisos de Mercado Pago',
    purpose: 'Reintenta los avisos de pagos y débitos que no se pudieron aplicar al llegar.',
    schedule: EVERY_MINUTE,
  },
  reconciliation: {
    title: 'Conciliación',
    purpose: 'Consulta a Mercado Pago por los pagos y débitos cuyo aviso no llegó.',
    schedule: 'Cada hora',
  },
  reminders: {
    title: 'Recordatorios',
    purpose:
      'Actualiza el estado de cada afiliado y le avisa del vencimiento, la suspensión o la caducidad.',
    schedule: IN_DAYTIME,
  },
  certificates: {
    title: 'Certificados',
    purpose: 'Desde el primer día hábil, emite el certificado del mes a quienes tienen cobertura.',
    schedule: IN_DAYTIME,
  },
  requests: {
    title: 'Solicitudes',
    purpose:
      'Reintenta las devoluciones a tarjetas, termina las eliminaciones y cierra las solicitudes que nadie confirmó.',
    schedule: EVERY_MINUTE,
  },
  mail: {
    title: 'Envío de correos',
    purpose: 'Envía los correos que quedaron en espera y reintenta los que fallaron.',
    schedule: EVERY_MINUTE,
  },
  cleanup: {
    title: 'Limpieza de archivos',
    purpose: 'Borra los archivos que se subieron hace más de 7 días y nunca se usaron.',
    schedule: 'Cada día, a las 4:00',
  },
};

/** A stored run may be of a job that no longer exists. */
export function jobTitle(job: string) {
  const name = JOB_NAMES.find((each) => each === job);
  return name ? JOB_TEXTS[name].title : job;
}
