export type RecordedPaymentMail =
  | { template: 'payment-annulled'; memberId: string; paymentId: string }
  /** A refund or a chargeback at Mercado Pago. */
  | { template: 'payment-returned'; memberId: string; paymentId: string };

export const recordedPaymentMailNames: Record<RecordedPaymentMail['template'], string> = {
  'payment-annulled': 'Pago anulado',
  'payment-returned': 'Devolución o contracargo',
};
