/** Both are health files: for the member and the medical role, whose reading is audited. */
export const claimRoutes = {
  claimReceipt: (claimId: string) => `/files/claims/${claimId}/receipt`,
  claimDocument: (claimId: string, documentId: string) =>
    `/files/claims/${claimId}/documents/${documentId}`,
};
