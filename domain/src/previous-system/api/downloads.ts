export const previousApiRoutes = {
  /** Opens without signing in, for whoever holds the signature. */
  certificateLink: (tokenId: string, signature: string) =>
    `/files/certificate-links/${tokenId}/${signature}`,
};
