import { mayBeMistaken } from '@cobijo/domain/membership/ending';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { revokeEndingSchema } from '@cobijo/domain/rights/requests/operations';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import {
  revocationProblem,
  withReturnsSinceOpened,
} from '@cobijo/domain/rights/requests/revocation';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useToday } from '@/lib/use-today';
import { useLedgerWithRefunds } from '@/shared/billing/use-ledger';
import { CorrectEndingDialog } from './correct-ending-dialog';
import { DialogButton } from './dialog-button';
import { ReasonDialog } from './reason-dialog';

/** Shown only while the member's ending can be taken back. */
export function RevokeEndingButton({ member }: { member: Member }) {
  const today = useToday();
  const task = useLiveRecord(collections.requests.doc(refundIdOf(member.id, member.terms.length)));
  const ledger = dataOf(useLedgerWithRefunds(member.id))?.rows ?? [];
  if (
    task.status !== 'ready' ||
    revocationProblem(member, withReturnsSinceOpened(task.data, ledger), 'admin', today)
  )
    return null;
  const ending = member.terms.at(-1)?.ending;
  if (ending && mayBeMistaken(ending)) {
    return (
      <DialogButton
        label="Corregir una baja por error"
        dialog={(close) => <CorrectEndingDialog member={member} ending={ending} onClose={close} />}
      />
    );
  }
  return (
    <DialogButton
      label="Dejar sin efecto la baja"
      dialog={(close) => (
        <ReasonDialog
          title="Dejar sin efecto la baja"
          initialValues={{ memberId: member.id }}
          schema={revokeEndingSchema()}
          submitLabel="Dejar sin efecto"
          successMessage="La baja quedó sin efecto"
          onSubmit={(values) => callOperation('revokeEnding', values)}
          onClose={close}
        >
          <p>
            La póliza sigue como si no hubiera habido ninguna baja, tampoco una que haya pedido el
            titular. Vuelven las cuotas y los avisos de pago, se cierra el reintegro y le avisamos
            por correo.
          </p>
          {member.debit && (
            <p>El débito automático no se reanuda solo: el titular debe activarlo de nuevo.</p>
          )}
        </ReasonDialog>
      )}
    />
  );
}
