export type CardMail =
  /** `paymentId` is Mercado Pago's. */
  | { template: 'card-payment-declined'; memberId: string; orderId: string; paymentId: string }
  | { template: 'debit-retrying'; memberId: string; subscriptionId: string; detail: string }
  | { template: 'debit-failed'; memberId: string; subscriptionId: string; detail: string }
  | { template: 'debit-stopped'; memberId: string; subscriptionId: string }
  | { template: 'debit-stop-confirmed'; memberId: string; subscriptionId: string };

export const cardMailNames: Record<CardMail['template'], string> = {
  'card-payment-declined': 'Pago rechazado tras su revisión',
  'debit-retrying': 'Débito rechazado, con reintento',
  'debit-failed': 'Débito rechazado',
  'debit-stopped': 'Débito detenido',
  'debit-stop-confirmed': 'Baja del débito confirmada',
};
