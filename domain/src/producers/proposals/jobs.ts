import { IN_DAYTIME, type JobText } from '../../shared/job-text';
import { PROPOSAL_KEPT_DAYS } from './proposal';

export const proposalJobTexts = {
  proposals: {
    title: 'Propuestas',
    purpose: `Borra cada propuesta, con los datos del cliente, ${PROPOSAL_KEPT_DAYS} días después de que vence o se responde.`,
    schedule: IN_DAYTIME,
  },
} satisfies Record<string, JobText>;
