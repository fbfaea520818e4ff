export type ReceiptMail =
  | { template: 'payment-receipt'; memberId: string; paymentId: string }
  /** A transfer's approval is also its receipt. */
  | { template: 'transfer-approved'; memberId: string; transferId: string; revision: number };

export const receiptMailNames: Record<ReceiptMail['template'], string> = {
  'payment-receipt': 'Comprobante de pago',
  'transfer-approved': 'Transferencia aprobada',
};
