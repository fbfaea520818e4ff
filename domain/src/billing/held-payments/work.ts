import { workKind } from '../../people/work/kind';
import { formatMoney } from '../../shared/money';
import { siteRoutes } from '../../shared/site-routes';
import { HOLD_REASONS } from '../ledger/hold-reasons';
import { heldPaymentQueries } from './queries';
import { isForeign } from './records';

export const heldPaymentWork = {
  heldPayment: workKind({
    names: ['pago retenido', 'pagos retenidos'],
    permission: 'money.manage',
    waiting: heldPaymentQueries.openHeldPayments(),
    workOf(held) {
      if (held.status !== 'open' || held.payoutId) return null;
      const reason = HOLD_REASONS[held.reason];
      return {
        memberId: held.memberId,
        subject: held.holderName ?? 'Sin titular',
        detail: isForeign(held) ? reason : `${formatMoney(held.amount)} · ${reason}`,
        since: held.heldAt,
        place: siteRoutes.adminHeld,
      };
    },
  }),
};
