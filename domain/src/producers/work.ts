import { fullName } from '../people/members/records';
import { workKind } from '../people/work/kind';
import { siteRoutes } from '../shared/site-routes';
import { producerQueries } from './queries';

export const producerWork = {
  producer: workKind({
    names: ['productor por aprobar', 'productores por aprobar'],
    permission: 'producers.manage',
    waiting: producerQueries.pendingProducers(),
    workOf: (producer) =>
      producer.status === 'pending'
        ? {
            subject: fullName(producer),
            detail: producer.licence ? `Matrícula ${producer.licence}` : 'Sin matrícula',
            since: producer.createdAt,
            place: `${siteRoutes.adminProducers}/${producer.id}`,
          }
        : null,
  }),
};
