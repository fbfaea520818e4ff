import { workKind } from '../../people/work/kind';
import { formatMoney } from '../../shared/money';
import { siteRoutes } from '../../shared/site-routes';
import { batchCodeOf } from './filing';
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
            detail: [
              payoutTitle(payout),
              payout.amount > 0 && formatMoney(payout.amount),
              payoutCaution(payout) ??
                (payout.filed && `En el lote ${batchCodeOf(payout.filed.reference)}`),
            ]
              .filter(Boolean)
              .join(' · '),
            since: payout.owedAt,
            dueOn: payout.dueOn,
            place: siteRoutes.adminPayouts,
          }
        : null,
  }),
  overpayment: workKind({
    names: ['transferencia de más', 'transferencias de más'],
    permission: 'money.manage',
    waiting: payoutQueries.overpaidPayouts(),
    workOf: (payout) =>
      payout.excess?.status === 'open'
        ? {
            memberId: payout.memberId,
            subject: payout.name,
            detail: `${payoutTitle(payout)} · ${formatMoney(payout.excess.amount)} por recuperar`,
            since: payout.closedAt ?? payout.owedAt,
            place: siteRoutes.adminPayouts,
          }
        : null,
  }),
};
