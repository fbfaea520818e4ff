import { MAX_DETAIL_LENGTH } from '@cobijo/domain/rights/requests/operations';
import { text } from '@cobijo/domain/shared/schema/fields';
import { reasonNote } from '@cobijo/domain/shared/schema/reason';
import { boolean, object } from 'yup';
import { ReasonField } from '@/shared/staff/reason-field';
import { DutyNotice } from '@/shared/staff/refund-payout';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { toast } from '@/ui/toast';
import type { Decision } from './decisions';
import { MemberKeyField } from './member-key-field';

export interface PendingDecision {
  decision: Decision;
  /** Whose request, and which. */
  subject: string;
}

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
  const { label, variant, explanation, asks, needsMember, payoutId, run } = decision;
  const { rules, field } = ASKED[asks];
  return (
    <FormDialog
      title={label}
      initialValues={{ note: '', memberKey: '', isSure: false }}
      schema={object({ ...rules, ...(needsMember && { memberKey: text(254) }) })}
      submitLabel={label}
      isDestructive={variant === 'danger'}
      onSubmit={({ note, memberKey }) => run({ note, memberKey })}
      onSuccess={(message) => toast(message)}
      onClose={onClose}
    >
      <p>
        <strong>{subject}.</strong> {explanation}
      </p>
      {payoutId && <DutyNotice payoutId={payoutId} />}
      {needsMember && <MemberKeyField />}
      {field}
    </FormDialog>
  );
}
