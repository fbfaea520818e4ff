import { isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { collections } from '@cobijo/domain/registry/collections';
import { useState } from 'react';
import { useLocation, useSearchParams } from 'react-router-dom';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { TRANSFER_FORM_STEP } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { CuilCheck } from './cuil-check';
import { PaidByDebitNotice } from './paid-by-debit-notice';
import { PaymentInReview } from './payment-in-review';
import { PurchasePage } from './purchase-page';
import { BankDetails } from './transfer/bank-details';
import { NoOpenOrder } from './transfer/no-open-order';
import { TransferConfirmation } from './transfer/transfer-confirmation';
import { TransferForm } from './transfer/transfer-form';
import { TransferProgress } from './transfer/transfer-progress';

export function TransferPage() {
  const member = useMember();
  const today = useToday();
  // An order placed a moment ago may not be on the member's record yet.
  const placedId: unknown = useLocation().state;
  const orderId = typeof placedId === 'string' ? placedId : member.openOrderId;
  const order = useLiveRecord(orderId === null ? null : collections.orders.doc(orderId));
  const [parameters] = useSearchParams();
  const isAtForm = parameters.get('paso') === TRANSFER_FORM_STEP;
  const [isReported, setReported] = useState(false);
  const ref = useFocusOnChange<HTMLDivElement>(isAtForm);

  function content() {
    if (isReported || member.membership.inReview) {
      return (
        <>
          {isReported && <TransferProgress step="confirmation" />}
          <PaymentInReview />
          {isReported && <TransferConfirmation />}
        </>
      );
    }
    return (
      <LiveView live={order}>
        {(found) => {
          if (found?.status !== 'open') return <NoOpenOrder order={found} />;
          // Money that was already sent can still be reported, but no more is asked for.
          if (!isAtForm && member.debit && isLeftToDebit(member, today))
            return <PaidByDebitNotice debit={member.debit} />;
          if (!isAtForm)
            return (
              <CuilCheck>
                <BankDetails order={found} />
              </CuilCheck>
            );
          return <TransferForm key={found.id} order={found} onReported={() => setReported(true)} />;
        }}
      </LiveView>
    );
  }

  return (
    <PurchasePage title="Transferencia bancaria">
      <div ref={ref}>
        <Stack gap={5}>{content()}</Stack>
      </div>
    </PurchasePage>
  );
}
