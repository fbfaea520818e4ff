import { workKind } from '../../people/work/kind';
import { siteRoutes } from '../../shared/site-routes';
import { familyQueries } from './queries';

export const familyWork = {
  family: workKind({
    names: ['familia con altas por aprobar', 'familias con altas por aprobar'],
    permission: 'health.review',
    waiting: familyQueries.familiesWaiting(),
    workOf: ({ id, familyWaitingSince }) =>
      familyWaitingSince
        ? {
            title: 'Alta de familiares',
            memberId: id,
            detail: 'Espera su admisión',
            since: familyWaitingSince,
            place: siteRoutes.adminFamily,
          }
        : null,
  }),
};
