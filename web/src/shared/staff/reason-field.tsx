import { MAX_REASON_LENGTH } from '@cobijo/domain/shared/schema/reason';
import { TextAreaField } from '@/ui/form/fields';

interface ReasonFieldProps {
  label?: string;
  /** It is kept with the member's health facts instead of in the audit log. */
  isHealthNote?: boolean;
}

export const ReasonField = ({ label = 'Motivo', isHealthNote }: ReasonFieldProps) => (
  <TextAreaField
    name="note"
    label={label}
    rows={2}
    hint={
      isHealthNote
        ? `Solo lo leen Auditoría médica y la dirección. Hasta ${MAX_REASON_LENGTH} caracteres.`
        : `Queda en la auditoría y el titular no lo ve. Hasta ${MAX_REASON_LENGTH} caracteres, sin datos de salud.`
    }
  />
);
