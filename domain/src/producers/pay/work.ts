import { workKind } from '../../people/work/kind';
import { formatMoney } from '../../shared/money';
import { siteRoutes } from '../../shared/site-routes';
import { totalEarlier } from './balance';
import { producerPayQueries } from './queries';

const pageOf = (producerId: string, tab: string) =>
  `${siteRoutes.adminProducers}/${producerId}?ver=${tab}`;

export const producerPayWork = {
  producerCash: workKind({
    names: ['productor con efectivo por rendir', 'productores con efectivo por rendir'],
    permission: 'money.manage',
    waiting: producerPayQueries.balancesHoldingCash(),
    workOf: ({ id, name, cashHeld, holdsCashSince }) =>
      holdsCashSince
        ? {
            title: 'Efectivo por rendir',
            subject: name,
            detail: `Tiene ${formatMoney(cashHeld)}`,
            since: holdsCashSince,
            place: pageOf(id, 'efectivo'),
          }
        : null,
  }),
  earlierCommissions: workKind({
    names: ['productor con comisiones por confirmar', 'productores con comisiones por confirmar'],
    permission: 'money.manage',
    waiting: producerPayQueries.balancesWithEarlier(),
    workOf: (balance) =>
      balance.earlier && {
        title: 'Comisiones anteriores',
        subject: balance.name,
        detail: `Confirme si ya se le pagaron ${formatMoney(totalEarlier(balance))}`,
        since: balance.earlier.since,
        place: pageOf(balance.id, 'liquidaciones'),
      },
  }),
};
