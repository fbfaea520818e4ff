import { workKind } from '../../people/work/kind';
import { formatMoney } from '../../shared/money';
import { siteRoutes } from '../../shared/site-routes';
import { transferQueries } from './queries';

export const transferWork = {
  transfer: workKind({
    names: ['transferencia por revisar', 'transferencias por revisar'],
    permission: 'money.manage',
    waiting: transferQueries.pendingTransfers(),
    workOf: ({ status, memberId, holder, amount, reportedAt }) =>
      status === 'pendiente'
        ? {
            memberId,
            subject: holder.name,
            detail: formatMoney(amount),
            since: reportedAt,
            place: siteRoutes.adminTransfers,
          }
        : null,
  }),
};
