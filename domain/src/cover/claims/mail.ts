/** Support reads the outbox, so a message names only the step's place in the claim. */
export type ClaimMail = {
  template: 'claim-news';
  memberId: string;
  claimId: string;
  step: number;
};

export const claimMailNames: Record<ClaimMail['template'], string> = {
  'claim-news': 'Novedad de un siniestro',
};
