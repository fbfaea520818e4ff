/** Health files: for the member and the medical role, whose reading is audited. */
export const claimRoutes = {
  claimReceipt: (claimId: string) => `/files/claims/${claimId}/receipt`,
  /** The first file of the insurer's dossier. Only the medical role gets it. */
  claimSummary: (claimId: string) => `/files/claims/${claimId}/summary`,
  claimDocument: (claimId: string, documentId: string) =>
    `/files/claims/${claimId}/documents/${documentId}`,
};
