import { siteRoutes } from '../../shared/site-routes';
import { workKind } from '../work/kind';
import { memberQueries } from './queries';

export const memberWork = {
  emailProposal: workKind({
    names: ['cambio de correo por aprobar', 'cambios de correo por aprobar'],
    permission: 'emails.approve',
    waiting: memberQueries.emailProposals(),
    workOf: ({ memberId, proposedBy, proposedAt }) => ({
      memberId,
      detail: `Lo pidió ${proposedBy.email}`,
      since: proposedAt,
      place: `${siteRoutes.adminUsers}/${memberId}?ver=datos`,
    }),
  }),
};
