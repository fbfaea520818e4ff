import { totalDue } from '@cobijo/domain/producers/pay/balance';
import type { Producer } from '@cobijo/domain/producers/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Statements } from '@/shared/producers/pay/statements';
import { useBalance } from '@/shared/producers/pay/use-balance';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { OwnAccountCard } from './own-account-card';

/** A suspension ends the selling, and not what is owed either way. */
export const SuspendedPay = ({ producer }: { producer: Producer }) => (
  <LiveView live={useBalance(producer)}>
    {(balance) => (
      <>
        {totalDue(balance) > 0 && (
          <Notice tone="success" title={`Tiene ${formatMoney(totalDue(balance))} por cobrar`} />
        )}
        {balance.cashHeld > 0 && (
          <Notice
            tone="warning"
            title={`Tiene ${formatMoney(balance.cashHeld)} en efectivo por rendir`}
          />
        )}
        <OwnAccountCard balance={balance} />
        <h2>Liquidaciones</h2>
        <Statements producerId={producer.id} />
      </>
    )}
  </LiveView>
);
