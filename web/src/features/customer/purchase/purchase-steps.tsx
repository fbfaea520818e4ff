import { isLeftToDebit } from '@cobijo/domain/billing/cards/debit';
import { canDeclare, needsDeclaration } from '@cobijo/domain/billing/orders/purchase';
import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useCarer, useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { AnonymousReportsNotice } from '@/shared/billing/anonymous-reports-notice';
import { PurchaseProgress } from '@/shared/billing/purchase-progress';
import { useSyncOnArrival } from '@/shared/billing/use-sync-on-arrival';
import { Cluster, Stack } from '@/ui/layout';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { DeclarationStep } from './declaration/declaration-step';
import { ForSomeoneElse } from './for-someone-else';
import { PaymentOptions } from './options/payment-options';
import { PaidByDebitNotice } from './paid-by-debit-notice';
import { PaymentInReview } from './payment-in-review';
import { usePlanChoice } from './use-plan-choice';

/** Everything between having an account and paying. The member's record says which step is due. */
export function PurchaseSteps() {
  const member = useMember();
  const isOwn = useCarer() === null;
  const today = useToday();
  const navigate = useNavigate();
  const [parameters] = useSearchParams();
  const choosing = usePlanChoice(member);
  const isEntering = !runningTerm(member.membership, today);
  const { inReview } = member.membership;
  const isOnDebit =
    isLeftToDebit(member, today) && !isLeaving(runningTerm(member.membership, today));
  const debit = isOnDebit ? member.debit : null;
  useSyncOnArrival();

  // The step outlasts the need for it, so that the buyer sees the upload succeed before moving on.
  const [wasDue, setWasDue] = useState(false);
  const wasAskedFor = parameters.get('paso') === 'declaracion';
  const isDue = isEntering
    ? !inReview && needsDeclaration(member, today)
    : wasAskedFor && canDeclare(member, today);
  if (!wasDue && isDue) setWasDue(true);
  const isDeclaring = isEntering ? wasDue || wasAskedFor : wasDue && wasAskedFor;
  const ref = useFocusOnChange<HTMLDivElement>(isDeclaring);

  function leaveDeclaration() {
    if (isEntering) setWasDue(false);
    if (wasAskedFor) void navigate(inReview || !isEntering ? paths.account : paths.payment);
  }

  function currentStep() {
    if (isDeclaring) return <DeclarationStep onContinue={leaveDeclaration} />;
    if (inReview) return <PaymentInReview />;
    return debit ? <PaidByDebitNotice debit={debit} /> : <PaymentOptions {...choosing} />;
  }

  return (
    <div ref={ref}>
      <Stack gap={5}>
        {isEntering && !inReview && !debit && (
          <PurchaseProgress step={isDeclaring ? 'declaration' : 'payment'} />
        )}
        <AnonymousReportsNotice />
        {currentStep()}
        {/* An entry's payment step has it beside who is covered. */}
        {(isDeclaring ? isEntering && isOwn : !isEntering) && (
          <Cluster justify="center">
            <ForSomeoneElse choice={choosing.choice} />
          </Cluster>
        )}
      </Stack>
    </div>
  );
}
