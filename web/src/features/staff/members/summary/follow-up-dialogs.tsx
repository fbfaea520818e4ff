import { addDays } from '@cobijo/domain/shared/calendar/days';
import { noteSchemas } from '@cobijo/domain/support/notes/operations';
import type { FollowUp, StaffName } from '@cobijo/domain/support/notes/records';
import { useEffect, useEffectEvent, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { TextButton } from '@/ui/button';
import { DateField } from '@/ui/form/day-fields';
import { SelectField, TextAreaField, TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Notice } from '@/ui/notice';
import { NO_HEALTH_HINT } from './no-health-hint';
import { useOwnId } from './use-own-id';

function AssigneeField() {
  const ownId = useOwnId();
  const [team, setTeam] = useState<StaffName[] | null>(null);
  const load = useAction(async () => setTeam(await callOperation('listAssignees', {})));
  const loadOnOpening = useEffectEvent(() => load.run());
  useEffect(() => loadOnOpening(), []);
  const others = (team ?? []).filter(({ id }) => id !== ownId);
  return (
    <>
      <SelectField
        name="assigneeId"
        label="A cargo de"
        placeholder={load.isRunning ? 'Cargando el equipo...' : 'Elija a una persona'}
        options={[
          { value: ownId, label: 'Yo' },
          ...others.map(({ id, email }) => ({ value: id, label: email })),
        ]}
      />
      {load.refusal && (
        <Notice tone="danger" title="No pudimos cargar el equipo">
          {load.refusal.message} <TextButton onClick={() => load.run()}>Reintentar</TextButton>
        </Notice>
      )}
    </>
  );
}

const Fields = () => (
  <>
    <TextField name="subject" label="Qué hay que hacer" hint={NO_HEALTH_HINT} autoComplete="off" />
    <AssigneeField />
    <DateField name="dueOn" label="Para el día" min={useToday()} />
  </>
);

export function AddFollowUpDialog({
  memberId,
  onClose,
}: {
  memberId: string;
  onClose: () => void;
}) {
  const [today, assigneeId] = [useToday(), useOwnId()];
  const blank = { memberId, subject: '', assigneeId, dueOn: addDays(today, 1) };
  return (
    <FormDialog
      title="Agendar un seguimiento"
      initialValues={{ requestId: crypto.randomUUID(), ...blank }}
      schema={noteSchemas.addFollowUp(today)}
      submitLabel="Agendar"
      successMessage="Seguimiento agendado"
      onSubmit={(values) => callOperation('addFollowUp', values)}
      onClose={onClose}
    >
      <Fields />
    </FormDialog>
  );
}

interface FollowUpDialogProps {
  followUp: FollowUp;
  onClose: () => void;
}

export function ChangeFollowUpDialog({
  followUp: { id, subject, dueOn, assignee },
  isUnassigned,
  onClose,
}: FollowUpDialogProps & { isUnassigned: boolean }) {
  const today = useToday();
  return (
    <FormDialog
      title="Cambiar el seguimiento"
      initialValues={{
        followUpId: id,
        subject,
        dueOn,
        assigneeId: isUnassigned ? '' : assignee.id,
      }}
      schema={noteSchemas.changeFollowUp(today)}
      submitLabel="Guardar"
      successMessage="Seguimiento cambiado"
      onSubmit={(values, editedFields) =>
        callOperation('changeFollowUp', { ...values, editedFields })
      }
      onClose={onClose}
    >
      <Fields />
    </FormDialog>
  );
}

export const CompleteFollowUpDialog = ({ followUp, onClose }: FollowUpDialogProps) => (
  <FormDialog
    title="Marcar como hecho"
    initialValues={{ followUpId: followUp.id, outcome: '' }}
    schema={noteSchemas.completeFollowUp()}
    submitLabel="Marcar como hecho"
    successMessage="Seguimiento hecho"
    onSubmit={(values) => callOperation('completeFollowUp', values)}
    onClose={onClose}
  >
    <p>«{followUp.subject}» sale de los pendientes y queda entre las notas.</p>
    <TextAreaField name="outcome" label="Resultado" optional rows={2} hint={NO_HEALTH_HINT} />
  </FormDialog>
);
