import { siteRoutes } from '../../shared/site-routes';
import { workKind } from '../work/kind';
import { carerQueries } from './queries';

const fileOf = (memberId: string) => `${siteRoutes.adminUsers}/${memberId}?ver=datos`;

export const carerWork = {
  unattendedHolder: workKind({
    names: ['titular sin nadie a cargo', 'titulares sin nadie a cargo'],
    permission: 'members.edit',
    waiting: carerQueries.unattendedHolders(),
    workOf: ({ memberId, since }) => ({
      memberId,
      detail: 'No tiene acceso propio: hay que llamar',
      since,
      place: fileOf(memberId),
    }),
  }),
  proposedCarer: workKind({
    names: ['persona a cargo por aprobar', 'personas a cargo por aprobar'],
    permission: 'emails.approve',
    waiting: carerQueries.proposedCarers(),
    workOf: ({ memberId, email, invitedAt, awaitsOwner }) =>
      awaitsOwner
        ? { memberId, detail: `Se propuso a ${email}`, since: invitedAt, place: fileOf(memberId) }
        : null,
  }),
};
