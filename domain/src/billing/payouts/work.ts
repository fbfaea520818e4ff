import { workKind } from '../../people/work/kind';
import { formatMoney } from '../../shared/money';
import { siteRoutes } from '../../shared/site-routes';
import { payoutCaution, payoutTitle } from './labels';
import { payoutQueries } from './queries';

export const payoutWork = {
  payout: workKind({
    names: ['pago por hacer', 'pagos por hacer'],
    permission: 'money.manage',
    waiting: payoutQueries.duePayouts(),
    workOf: (payout) =>
      payout.status === 'due'
        ? {
            memberId: payout.memberId,
            subject: payout.name,
            detail: [payoutTitle(payout), formatMoney(payout.amount), payoutCaution(payout)]
              .filter(Boolean)
              .join(' · '),
            since: payout.owedAt,
            dueOn: payout.dueOn,
            place: siteRoutes.adminPayouts,
          }
        : null,
  }),
};
