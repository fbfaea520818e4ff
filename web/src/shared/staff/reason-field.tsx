import { MAX_REASON_LENGTH } from '@cobijo/domain/shared/schema/reason';
import { TextAreaField } from '@/ui/form/fields';

export const ReasonField = ({ label = 'Motivo' }: { label?: string }) => (
  <TextAreaField
    name="note"
    label={label}
    rows={2}
    hint={`Queda en la auditoría y el titular no lo ve. Hasta ${MAX_REASON_LENGTH} caracteres, sin datos de salud.`}
  />
);
