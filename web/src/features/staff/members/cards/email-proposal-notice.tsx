import { changeEmailSchema } from '@cobijo/domain/people/members/operations';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { Permitted } from '@/shared/staff/permitted';
import { Cluster } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { DialogButton } from '../actions/dialog-button';
import { EmailDialog } from '../actions/email-dialog';
import { ReasonDialog } from '../actions/reason-dialog';

/** A change of address that waits for an owner. */
export function EmailProposalNotice({ member }: { member: Member }) {
  const proposal = dataOf(useLiveRecord(collections.emailProposals.doc(member.id)));
  if (!proposal) return null;
  const { email, note, proposedBy, proposedAt } = proposal;
  return (
    <Notice
      tone="warning"
      title="Un cambio de correo espera a Dirección"
      action={
        <Cluster gap={2}>
          <Permitted to="emails.approve">
            <DialogButton
              label="Aprobar el cambio"
              dialog={(close) => <EmailDialog member={member} email={email} onClose={close} />}
            />
          </Permitted>
          <Permitted to="members.edit">
            <DialogButton
              label="Descartar el cambio"
              variant="ghost"
              dialog={(close) => (
                <ReasonDialog
                  title="Descartar el cambio de correo"
                  initialValues={{ memberId: member.id, email }}
                  schema={changeEmailSchema()}
                  submitLabel="Descartar"
                  successMessage="Cambio descartado"
                  onSubmit={(values) => callOperation('discardEmailProposal', values)}
                  onClose={close}
                >
                  <p>
                    El titular sigue{' '}
                    {member.email ? `ingresando con ${member.email}` : 'sin acceso propio'}.
                  </p>
                </ReasonDialog>
              )}
            />
          </Permitted>
        </Cluster>
      }
    >
      <p>
        Correo nuevo: <strong>{email}</strong>
      </p>
      <p>
        Lo pidió {proposedBy.email} el {formatInstant(proposedAt)}. Motivo: {note}
      </p>
    </Notice>
  );
}
