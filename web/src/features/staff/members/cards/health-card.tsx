import { FAMILY } from '@cobijo/domain/catalogue/policy';
import { correctRelativeSchema } from '@cobijo/domain/cover/family/operations';
import type { HealthNote } from '@cobijo/domain/cover/health/records';
import { withHealth } from '@cobijo/domain/cover/health/with-health';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import type { Relative } from '@cobijo/domain/people/members/relative';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { useHealthFile } from '@/shared/staff/use-health-file';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { DialogButton } from '../actions/dialog-button';
import { ReasonDialog, type MemberDialogProps } from '../actions/reason-dialog';
import styles from './member.module.css';
import { Row } from './paged-rows';

type DisabilityDialogProps = MemberDialogProps & { relative: Relative; onSaved: () => void };

const changeOf = ({ isTotallyDisabled }: Relative) =>
  isTotallyDisabled ? 'Quitar la incapacidad' : 'Registrar incapacidad';

function DisabilityDialog({ member, relative, onSaved, onClose }: DisabilityDialogProps) {
  const { id: relativeId, firstName, lastName, cuil, birthDate } = relative;
  const person = { memberId: member.id, relativeId, firstName, lastName, cuil, birthDate };
  return (
    <ReasonDialog
      title={`${changeOf(relative)} de ${fullName(relative)}`}
      initialValues={{ ...person, isTotallyDisabled: !relative.isTotallyDisabled }}
      schema={correctRelativeSchema(useToday())}
      isHealthNote
      submitLabel="Guardar"
      successMessage="Datos corregidos"
      onSubmit={async (values) => {
        await callOperation('correctRelative', { ...values, editedFields: ['isTotallyDisabled'] });
        onSaved();
      }}
      onClose={onClose}
    >
      <p>
        {relative.isTotallyDisabled
          ? `Su cobertura terminará con el mes en que cumpla ${FAMILY.childAgeLimit} años.`
          : `Con incapacidad total, deja de regir el límite de ${FAMILY.childAgeLimit} años.`}
      </p>
    </ReasonDialog>
  );
}

const factsOf = ({ relation, isTotallyDisabled, rejectionReason }: Relative) =>
  [
    relation === 'child' && `${isTotallyDisabled ? 'Con' : 'Sin'} incapacidad total`,
    rejectionReason && `Motivo del rechazo: ${rejectionReason}`,
  ]
    .filter(Boolean)
    .join(' · ');

function titleOf({ action, relativeId }: HealthNote, { family }: Member) {
  if (action === 'declaration-requested') return 'Pedido de una nueva declaración';
  const relative = family.find(({ id }) => id === relativeId);
  return `Corrección de ${relative ? fullName(relative) : 'un familiar'}`;
}

/** Closed until asked for, because opening it is an audited reading. */
export function HealthCard({ member }: { member: Member }) {
  const { file, open } = useHealthFile(member.id);
  const relatives = file ? withHealth(member, file.relatives).family.filter(factsOf) : [];
  const notes = file?.notes ?? [];
  return (
    <Card
      title="Datos de salud"
      action={
        <Button variant="secondary" size="sm" busy={open.isRunning} onClick={() => open.run()}>
          {file ? 'Actualizar' : 'Consultar'}
        </Button>
      }
    >
      {open.refusal && <Notice tone="danger">{open.refusal.message}</Notice>}
      {relatives.length + notes.length === 0 ? (
        <Muted>
          {file
            ? 'No hay nada registrado, aparte de sus declaraciones.'
            : 'Incapacidad de los hijos y motivos de las decisiones médicas. Cada consulta queda en la auditoría.'}
        </Muted>
      ) : (
        <ul className={styles.rows}>
          {relatives.map((relative) => (
            <li key={relative.id} className={styles.row}>
              <Row title={fullName(relative)} detail={factsOf(relative)}>
                {relative.relation === 'child' && relative.status !== 'rejected' && (
                  <DialogButton
                    label={changeOf(relative)}
                    aria-label={`${changeOf(relative)} de ${fullName(relative)}`}
                    variant="ghost"
                    dialog={(close) => (
                      <DisabilityDialog
                        member={member}
                        relative={relative}
                        onSaved={open.run}
                        onClose={close}
                      />
                    )}
                  />
                )}
              </Row>
            </li>
          ))}
          {notes.map((note) => (
            <li key={note.id} className={styles.row}>
              <Row
                title={titleOf(note, member)}
                detail={`${formatInstant(note.at)} · ${note.text}`}
              />
            </li>
          ))}
        </ul>
      )}
    </Card>
  );
}
