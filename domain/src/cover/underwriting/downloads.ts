export const underwritingRoutes = {
  evidence: (noteId: string) => `/files/evidence/${noteId}`,
};
