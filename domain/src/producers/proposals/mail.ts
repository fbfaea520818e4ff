export interface ProposalMail {
  template: 'proposal';
  proposalId: string;
  revision: number;
}

export const proposalMailNames: Record<ProposalMail['template'], string> = {
  proposal: 'Propuesta de un plan',
};
