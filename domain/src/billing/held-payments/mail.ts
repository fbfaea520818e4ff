export type HeldPaymentMail =
  | { template: 'payment-held'; memberId: string; paymentId: string }
  /** It was refunded or closed. Money that is credited gets its receipt instead. */
  | { template: 'held-payment-settled'; memberId: string; paymentId: string };

export const heldPaymentMailNames: Record<HeldPaymentMail['template'], string> = {
  'payment-held': 'Pago retenido',
  'held-payment-settled': 'Pago retenido devuelto o cerrado',
};
