import { isLeaving } from '@cobijo/domain/membership/ending';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { HeldPaymentsNotice } from '@/shared/billing/held-payments-notice';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { usePrices } from '@/shared/billing/use-prices';
import { Stack } from '@/ui/layout';
import { UnreadyView } from '@/ui/live-view';
import type { PlanChoiceProps } from '../use-plan-choice';
import { EntryOptions } from './entry-options';
import { NothingToPay } from './nothing-to-pay';
import { RenewalOptions } from './renewal-options';
import { StepHeading } from './step-heading';

export function PaymentOptions(choosing: PlanChoiceProps) {
  const member = useMember();
  const prices = usePrices();
  const held = useHeldPayments(member.id);
  const term = runningTerm(member.membership, useToday());
  const renewalTitle = isLeaving(term) ? 'Pagos' : 'Renueve su cobertura';

  function options() {
    if (isLeaving(term)) return <NothingToPay />;
    if (prices.status !== 'ready') return <UnreadyView state={prices} />;
    const priced = { ...choosing, prices: prices.prices.list };
    return term ? <RenewalOptions term={term} {...priced} /> : <EntryOptions {...priced} />;
  }

  return (
    <Stack gap={3}>
      <StepHeading
        title={term ? renewalTitle : 'Elija cómo pagar'}
        backTo={term ? paths.account : paths.declaration}
      />
      <HeldPaymentsNotice payments={held} />
      {options()}
    </Stack>
  );
}
