import { EVERY_MINUTE, type JobText } from '../../shared/job-text';

/** Long enough for a day on which every debit is charged and repriced. */
export const RECONCILIATION_SCHEDULE = { everyMinutes: 60, runSeconds: 1500 };

export const cardJobTexts = {
  checkouts: {
    title: 'Pagos recientes',
    purpose: 'Busca en Mercado Pago las órdenes recién pagadas, por si su aviso no llega.',
    schedule: EVERY_MINUTE,
  },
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
} satisfies Record<string, JobText>;
