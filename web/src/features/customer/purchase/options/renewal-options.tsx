import { hasActiveDebit } from '@cobijo/domain/billing/cards/debit';
import { ageProblemFor } from '@cobijo/domain/billing/orders/purchase';
import { canChangePlan, isSameChoice } from '@cobijo/domain/billing/orders/quote';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import type { TermSummary } from '@cobijo/domain/membership/types';
import { useState } from 'react';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { asBuyerChoice } from '@/shared/billing/renewal-choice';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { CuilCheck } from '../cuil-check';
import { AlreadyTransferred } from './already-transferred';
import { BillingPicker } from './billing-picker';
import { CoverStart } from './cover-start';
import { CoveredFamily } from './covered-family';
import { MethodButton } from './method-button';
import { NothingToPay } from './nothing-to-pay';
import styles from './options.module.css';
import { PlanPicker } from './plan-picker';
import { QuoteTotal } from './quote-total';
import { useDue, type PricedChoiceProps } from './use-due';
import { usePaymentWays } from './use-payment-ways';

type RenewalOptionsProps = PricedChoiceProps & { term: TermSummary };

/** One screen: the amount, and how to pay it. Other plans show only for someone who asks. */
export function RenewalOptions({ term, prices, choice: wanted, onChoose }: RenewalOptionsProps) {
  const member = useMember();
  const today = useToday();
  const current = asBuyerChoice(term.renewsAs);
  const canChange = canChangePlan(member.membership, today) && !hasActiveDebit(member);
  const ruledOut = canChange && wanted && ageProblemFor(member, wanted.planId, today) && wanted;
  const choice = canChange && wanted && !ruledOut ? wanted : current;
  const { due, monthly } = useDue(choice, prices);
  const { ways, outcome } = usePaymentWays(choice, prices);
  const [hasAsked, setAsked] = useState(false);
  const ref = useFocusOnChange<HTMLDivElement>(hasAsked);
  // A change that was picked in the catalogue, or ordered earlier, must be seen and can be undone.
  const [wasChanged, setWasChanged] = useState(false);
  if (!wasChanged && !isSameChoice(choice, current)) setWasChanged(true);
  const isPicking = canChange && (hasAsked || wasChanged);
  if (!due) return <NothingToPay />;

  return (
    <>
      {ruledOut && (
        <Notice tone="warning" title={`${PLANS[ruledOut.planId].title} no corresponde a su edad`}>
          Puede renovar {PLANS[current.planId].title}, su plan actual.
        </Notice>
      )}
      {isPicking && (
        <div ref={ref}>
          <Card title="Su plan" className={styles.tight}>
            <PlanPicker choice={choice} onChoose={onChoose} prices={monthly} />
            <BillingPicker choice={choice} onChoose={onChoose} prices={monthly} />
          </Card>
        </div>
      )}
      <Card className={styles.tight}>
        <QuoteTotal quote={due} />
        <div className={styles.consequences}>
          <CoveredFamily due={due} />
          <CoverStart choice={choice} due={due} />
        </div>
      </Card>
      <CuilCheck>
        {hasActiveDebit(member) && !member.debit?.isStopping && (
          <Notice>
            Este pago cubre lo atrasado. Su débito automático sigue con la cuota siguiente, y ningún
            mes se cobra dos veces.
          </Notice>
        )}
        <AlreadyTransferred />
        <Stack as="ul" gap={2} aria-label="Medio de pago">
          {ways.map((way) => (
            <MethodButton key={way.id} {...way} />
          ))}
        </Stack>
        {outcome}
      </CuilCheck>
      {canChange && !isPicking && (
        <Button variant="ghost" onClick={() => setAsked(true)}>
          Cambiar de plan o de facturación
        </Button>
      )}
      {!canChange && (
        <Muted small className={styles.centred}>
          Las cuotas vencidas conservan su plan y su precio. Cuando esté al día, va a poder cambiar
          de plan o de facturación.
        </Muted>
      )}
    </>
  );
}
