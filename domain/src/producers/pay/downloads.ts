/** PDFs, for that producer and for treasury. */
export const producerPayRoutes = {
  producerStatement: (producerId: string, statementId: string) =>
    `/files/statements/${producerId}/${statementId}`,
  cashReceipt: (producerId: string, receiptNumber: string) =>
    `/files/cash-receipts/${producerId}/${receiptNumber}`,
};
