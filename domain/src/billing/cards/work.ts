import { workKind } from '../../people/work/kind';
import { siteRoutes } from '../../shared/site-routes';
import { NOTICE_SUBJECTS } from './notice-retries';
import { cardQueries } from './queries';

export const cardWork = {
  notice: workKind({
    names: ['aviso de Mercado Pago sin aplicar', 'avisos de Mercado Pago sin aplicar'],
    permission: 'money.manage',
    waiting: cardQueries.noticesSetAside(),
    workOf: ({ due, kind, resourceId, receivedAt }) =>
      due === null
        ? {
            subject: `${NOTICE_SUBJECTS[kind]} n.º ${resourceId}`,
            detail: 'Ya no se reintenta solo',
            since: receivedAt,
            place: siteRoutes.adminHeld,
          }
        : null,
  }),
};
