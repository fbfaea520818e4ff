import { hasActiveDebit } from '@cobijo/domain/billing/cards/debit';
import { ageProblemFor } from '@cobijo/domain/billing/orders/purchase';
import { canChangePlan, keepsItsQuote, quote } from '@cobijo/domain/billing/orders/quote';
import { pricesFor } from '@cobijo/domain/billing/prices/member-prices';
import type { PriceList } from '@cobijo/domain/catalogue/prices';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { collections } from '@cobijo/domain/registry/collections';
import { CircleCheck } from 'lucide-react';
import { useState } from 'react';
import { Link } from 'react-router-dom';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { HeldPaymentsNotice } from '@/shared/billing/held-payments-notice';
import { asBuyerChoice } from '@/shared/billing/renewal-choice';
import { ReviewAheadNotice } from '@/shared/billing/review-ahead-notice';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { usePrices } from '@/shared/billing/use-prices';
import { ButtonLink } from '@/ui/button';
import { Card } from '@/ui/card';
import { UnreadyView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { PageHeading } from '@/ui/page';
import { EmptyState } from '@/ui/states';
import { BackLink } from '../back-link';
import { CuilCheck } from '../cuil-check';
import type { PlanChoiceProps } from '../use-plan-choice';
import { BillingPicker } from './billing-picker';
import { CoverStart } from './cover-start';
import { CoveredPerson } from './covered-person';
import { PaymentMethods } from './payment-methods';
import { PlanPicker } from './plan-picker';
import { QuoteTotal } from './quote-total';
import { WithdrawalRight } from './withdrawal-right';

const nothingToPay = (
  <Card>
    <EmptyState
      title="No tiene nada para pagar"
      icon={CircleCheck}
      action={<ButtonLink to={paths.account}>Ir a mi cuenta</ButtonLink>}
    >
      Su póliza tiene fecha de baja, y no le pedimos más pagos por ella.
    </EmptyState>
  </Card>
);

function PricedOptions({
  prices,
  choice: wanted,
  onChoose,
}: PlanChoiceProps & { prices: PriceList }) {
  const member = useMember();
  const today = useToday();
  const term = runningTerm(member.membership, today);
  const canChange = canChangePlan(member.membership, today) && !hasActiveDebit(member);
  const choice = term && !canChange ? asBuyerChoice(term.renewsAs) : wanted;
  const order = useLiveRecord(
    member.openOrderId ? collections.orders.doc(member.openOrderId) : null,
  );
  const open = order.status === 'ready' ? order.data : null;
  const fresh = choice && quote(member.membership, choice, prices, today);
  const due = fresh && open && keepsItsQuote(open, fresh, today) ? open : fresh;
  if (choice && !due) return nothingToPay;

  const isPayable = choice && due && !ageProblemFor(member, choice.planId, today);
  const monthly = pricesFor(term, prices, due?.periods[0]?.dueOn ?? today);
  return (
    <>
      <Card title="Su plan">
        {canChange ? (
          <PlanPicker choice={choice} onChoose={onChoose} prices={monthly} />
        ) : (
          <Notice>
            Las cuotas vencidas conservan su plan y su precio. Cuando esté al día, va a poder
            cambiar de plan o de facturación.
          </Notice>
        )}
        {isPayable && canChange && (
          <BillingPicker choice={choice} onChoose={onChoose} prices={monthly} />
        )}
        {isPayable && <QuoteTotal quote={due} />}
      </Card>
      <CoveredPerson choice={choice} />
      {isPayable && (
        <CuilCheck>
          <CoverStart choice={choice} due={due} />
          <ReviewAheadNotice />
          {!term && <WithdrawalRight />}
          <PaymentMethods choice={choice} total={due.total} prices={prices} />
        </CuilCheck>
      )}
    </>
  );
}

export function PaymentOptions(choosing: PlanChoiceProps) {
  const member = useMember();
  const today = useToday();
  const prices = usePrices();
  const held = useHeldPayments(member.id);
  // As it stood on arrival, so that placing an order here does not shift the page.
  const [hadOrder] = useState(member.openOrderId !== null);
  const isRenewal = runningTerm(member.membership, today) !== null;
  if (isLeaving(runningTerm(member.membership, today))) {
    return (
      <>
        <PageHeading back={<BackLink to={paths.account} />} title="Pagos" />
        <HeldPaymentsNotice payments={held} />
        {nothingToPay}
      </>
    );
  }
  return (
    <>
      <PageHeading
        back={<BackLink to={isRenewal ? paths.account : paths.declaration} />}
        title={isRenewal ? 'Renueve su cobertura' : 'Elija cómo pagar'}
        lead="Revise el plan y los datos antes de pagar."
      />
      <HeldPaymentsNotice payments={held} />
      {hadOrder && (
        <Notice>
          ¿Ya transfirió? <Link to={paths.transfer}>Avísenos de esa transferencia</Link> antes de
          cambiar el plan o la facturación.
        </Notice>
      )}
      {prices.status === 'ready' ? (
        <PricedOptions prices={prices.prices.list} {...choosing} />
      ) : (
        <UnreadyView state={prices} />
      )}
    </>
  );
}
