export const payoutRoutes = {
  /** `format` is `csv` or `xlsx`. It has the lines that are still to be sent. */
  paymentFile: (batchId: string, format: string) => `/files/payout-batches/${batchId}/${format}`,
};
