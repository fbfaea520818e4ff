export type CardMail =
  /** `paymentId` is Mercado Pago's. */
  | { template: 'card-payment-declined'; memberId: string; orderId: string; paymentId: string }
  /** `paymentId` is the ledger's, and `part` counts its partial refunds from 0. */
  | { template: 'card-partly-refunded'; memberId: string; paymentId: string; part: number }
  /** `paymentId` is the entry that counts again, or the one that stays reversed. */
  | { template: 'chargeback-won'; memberId: string; paymentId: string }
  | { template: 'chargeback-lost'; memberId: string; paymentId: string }
  | { template: 'debit-retrying'; memberId: string; subscriptionId: string; detail: string }
  | { template: 'debit-failed'; memberId: string; subscriptionId: string; detail: string }
  | { template: 'debit-paused'; memberId: string; subscriptionId: string }
  | { template: 'debit-resumed'; memberId: string; subscriptionId: string }
  | { template: 'debit-stopped'; memberId: string; subscriptionId: string }
  | { template: 'debit-stop-confirmed'; memberId: string; subscriptionId: string };

export const cardMailNames: Record<CardMail['template'], string> = {
  'card-payment-declined': 'Pago rechazado tras su revisión',
  'card-partly-refunded': 'Devolución parcial',
  'chargeback-won': 'Contracargo ganado',
  'chargeback-lost': 'Contracargo perdido',
  'debit-retrying': 'Débito rechazado, con reintento',
  'debit-failed': 'Débito rechazado',
  'debit-paused': 'Débito en pausa',
  'debit-resumed': 'Débito reanudado',
  'debit-stopped': 'Débito detenido',
  'debit-stop-confirmed': 'Baja del débito confirmada',
};
