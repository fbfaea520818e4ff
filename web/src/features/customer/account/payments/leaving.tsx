import { describeDebitAfterRevocation } from '@cobijo/domain/billing/cards/debit-wording';
import { describeCoverLeft } from '@cobijo/domain/membership/ending-wording';
import type { Ending, TermSummary } from '@cobijo/domain/membership/types';
import {
  revocationProblem,
  withReturnsSinceOpened,
} from '@cobijo/domain/rights/requests/revocation';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { CalendarX } from 'lucide-react';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useLedgerWithRefunds } from '@/shared/billing/use-ledger';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { FormDialog } from '@/ui/form/form-dialog';
import { Cluster, Muted } from '@/ui/layout';
import styles from './payments.module.css';
import { RefundOwed } from './refund-owed';
import { useRefundTask } from './use-refund-task';

function RevokeDialog({ term, onClose }: { term: TermSummary; onClose: () => void }) {
  const { debit } = useMember();
  const today = useToday();
  const task = useRefundTask(term.id);
  return (
    <FormDialog
      title="¿Dejar sin efecto la baja?"
      initialValues={{}}
      submitLabel="Sí, seguir con mi plan"
      successMessage="Su baja quedó sin efecto"
      onSubmit={() => callOperation('revokeCancellation', {})}
      onClose={onClose}
    >
      <p>
        Conserva su póliza y sus carencias cumplidas.{' '}
        {term.chargeDate < today
          ? `Vuelve a deber las cuotas vencidas desde el ${formatDay(term.chargeDate)}.`
          : `Su próxima cuota vence el ${formatDay(term.chargeDate)}.`}
        {task?.status === 'open' && ' El reintegro ya no corresponde.'}
      </p>
      {debit && <p>{describeDebitAfterRevocation(debit)}</p>}
    </FormDialog>
  );
}

/** Stands in for every call to pay, from the day that an ending is set until it takes effect. */
export function Leaving({ term, ending }: { term: TermSummary; ending: Ending }) {
  const member = useMember();
  const today = useToday();
  const task = useRefundTask(term.id);
  const [isRevoking, setRevoking] = useState(false);
  const ledger = dataOf(useLedgerWithRefunds(member.id))?.rows ?? [];
  const canRevoke =
    task !== undefined &&
    !revocationProblem(member, withReturnsSinceOpened(task, ledger), 'member', today);
  return (
    <Card title="Su cobertura tiene fecha de baja" icon={CalendarX} className={styles.warning}>
      <p>
        {describeCoverLeft(term, today)} La baja rige desde el{' '}
        <strong>{formatDay(ending.endsOn)}</strong>. No tiene nada más para pagar.
      </p>
      <RefundOwed term={term} />
      {canRevoke ? (
        <Cluster>
          <Button variant="secondary" onClick={() => setRevoking(true)}>
            Dejar sin efecto la baja
          </Button>
        </Cluster>
      ) : (
        <Muted small>Si no lo esperaba, escríbanos.</Muted>
      )}
      {isRevoking && <RevokeDialog term={term} onClose={() => setRevoking(false)} />}
    </Card>
  );
}
