import { text } from '@cobijo/domain/shared/schema/fields';
import { MAX_REASON_LENGTH, reasonNote } from '@cobijo/domain/shared/schema/reason';
import { MAX_DETAIL_LENGTH } from '@cobijo/domain/rights/requests/operations';
import { boolean, object } from 'yup';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { TextAreaField, TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Cluster } from '@/ui/layout';
import { toast } from '@/ui/toast';
import type { Decision } from './decisions';

export interface PendingDecision {
  decision: Decision;
  /** Whose request, and which. */
  subject: string;
}

export const MemberKeyField = () => (
  <TextField
    name="memberKey"
    label="Titular"
    hint="Su correo, su CUIL o su código de referencia"
    autoComplete="off"
  />
);

export const ReasonField = ({ label = 'Motivo' }: { label?: string }) => (
  <TextAreaField
    name="note"
    label={label}
    rows={2}
    hint={`Queda en la auditoría y el titular no lo ve. Hasta ${MAX_REASON_LENGTH} caracteres, sin datos de salud.`}
  />
);

const ASKED = {
  reason: { rules: { note: reasonNote() }, field: <ReasonField /> },
  answer: {
    rules: { note: text(MAX_DETAIL_LENGTH) },
    field: (
      <TextAreaField
        name="note"
        label="Respuesta al titular"
        rows={3}
        hint={`Hasta ${MAX_DETAIL_LENGTH} caracteres, sin datos de salud.`}
      />
    ),
  },
  consent: {
    rules: { isSure: boolean().isTrue('Marque la casilla para continuar') },
    field: <CheckboxField name="isSure" label="Entiendo que no se puede deshacer" />,
  },
};

export function DecisionDialog({
  decision,
  subject,
  onClose,
}: PendingDecision & { onClose: () => void }) {
  const { label, variant, explanation, asks, needsMember, run } = decision;
  const { rules, field } = ASKED[asks];
  return (
    <Dialog title={label} onClose={onClose}>
      <Form
        initialValues={{ note: '', memberKey: '', isSure: false }}
        schema={object({ ...rules, ...(needsMember && { memberKey: text(254) }) })}
        onSubmit={async ({ note, memberKey }) => {
          const told = await run({ note, memberKey });
          onClose();
          toast(told);
        }}
      >
        <p>
          <strong>{subject}.</strong> {explanation}
        </p>
        {needsMember && <MemberKeyField />}
        {field}
        <FormError />
        <Cluster justify="end">
          <Button variant="ghost" onClick={onClose}>
            Cancelar
          </Button>
          <SubmitButton variant={variant === 'danger' ? 'danger' : 'primary'}>{label}</SubmitButton>
        </Cluster>
      </Form>
    </Dialog>
  );
}
