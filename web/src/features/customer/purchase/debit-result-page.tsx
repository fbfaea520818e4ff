import { debitPhase } from '@cobijo/domain/billing/cards/debit-phase';
import { useHeldPayments } from '@/shared/billing/use-held-payments';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useFocusOnChange } from '@/ui/use-focus-on-change';
import { PurchasePage } from './purchase-page';
import { DebitResult } from './result/debit-result';
import { Held, InReview } from './result/unpaid';
import { useSyncRetries, usePaymentSync } from './result/use-payment-sync';

/** Where Mercado Pago sends the payer back from a debit, whether or not they accepted it. */
export function DebitResultPage() {
  const member = useMember();
  const phase = debitPhase(member, useToday());
  const isHeld = useHeldPayments(member.id).some(({ method }) => method === 'debit');
  const sync = usePaymentSync({});
  useSyncRetries(sync, phase === 'pending' || phase === 'starting');
  const ref = useFocusOnChange<HTMLDivElement>(phase === 'pending' ? !sync.answer : phase);

  function content() {
    if (isHeld) return <Held />;
    if (phase === 'starting' && member.membership.inReview) return <InReview />;
    return <DebitResult phase={phase} sync={sync} />;
  }

  return (
    <PurchasePage title="Débito automático">
      <div ref={ref}>{content()}</div>
    </PurchasePage>
  );
}
