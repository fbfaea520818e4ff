export const transferRoutes = {
  transferReceipt: (transferId: string) => `/files/transfer-receipts/${transferId}`,
};
