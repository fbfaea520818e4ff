export const receiptRoutes = {
  paymentReceipt: (paymentId: string) => `/files/payment-receipts/${paymentId}`,
};
