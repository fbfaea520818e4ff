import { ageProblemFor } from '@cobijo/domain/billing/orders/purchase';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { useState } from 'react';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { CuilCheck } from '../cuil-check';
import { BillingPicker } from './billing-picker';
import { CoveredPerson } from './covered-person';
import { FirstPayment } from './first-payment';
import styles from './options.module.css';
import { PlanPicker } from './plan-picker';
import { QuoteTotal } from './quote-total';
import { useDue, type PricedChoiceProps } from './use-due';

/** The payment step of someone who has no running policy. */
export function EntryOptions({ prices, choice, onChoose }: PricedChoiceProps) {
  const member = useMember();
  const today = useToday();
  const { due, monthly } = useDue(choice, prices);
  const isPayable = choice && due && !ageProblemFor(member, choice.planId, today);
  // Once shown, the picker stays, so that it does not vanish under the finger that used it.
  const [isPicking, setPicking] = useState(false);
  if (!isPayable && !isPicking) setPicking(true);

  const person = <CoveredPerson choice={choice} />;
  const personAlone = <Card>{person}</Card>;
  const change = !isPicking && (
    <Button variant="ghost" className={styles.change} onClick={() => setPicking(true)}>
      Cambiar de plan
    </Button>
  );
  return (
    <>
      <Card
        title={isPayable ? PLANS[choice.planId].title : 'Su plan'}
        action={change}
        className={styles.tight}
      >
        {isPicking && <PlanPicker choice={choice} onChoose={onChoose} prices={monthly} />}
        {isPayable && <BillingPicker choice={choice} onChoose={onChoose} prices={monthly} />}
        {isPayable && <QuoteTotal quote={due} />}
      </Card>
      {isPayable ? (
        <CuilCheck whenStopped={personAlone}>
          <FirstPayment choice={choice} due={due} prices={prices}>
            {person}
          </FirstPayment>
        </CuilCheck>
      ) : (
        personAlone
      )}
    </>
  );
}
