export type RecordedPaymentMail = {
  template: 'payment-annulled';
  memberId: string;
  paymentId: string;
};

export const recordedPaymentMailNames: Record<RecordedPaymentMail['template'], string> = {
  'payment-annulled': 'Pago anulado',
};
