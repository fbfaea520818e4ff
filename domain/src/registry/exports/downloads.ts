export const exportRoutes = {
  /** `part` counts from 0. Each is well under the 32 MB at which Hosting cuts a response. */
  exportPart: (exportId: string, part: string) => `/files/exports/${exportId}/${part}`,
};
