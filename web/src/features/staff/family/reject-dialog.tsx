import { rejectRelativeSchema } from '@cobijo/domain/cover/family/operations';
import { fullName } from '@cobijo/domain/people/members/records';
import { MAX_REASON_LENGTH } from '@cobijo/domain/shared/schema/reason';
import { callOperation } from '@/lib/call-operation';
import { TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import type { RelativeRequest } from './request-card';

type RejectDialogProps = RelativeRequest & { onClose: () => void };

export const RejectDialog = ({ member, relative, onClose }: RejectDialogProps) => (
  <FormDialog
    title={`Rechazar el alta de ${fullName(relative)}`}
    initialValues={{ memberId: member.id, relativeId: relative.id, reason: '' }}
    schema={rejectRelativeSchema()}
    submitLabel="Rechazar el pedido"
    isDestructive
    onSubmit={(values) => callOperation('rejectRelative', values)}
    successMessage="Pedido rechazado"
    onClose={onClose}
  >
    <TextAreaField
      name="reason"
      label="Motivo"
      hint={`El titular lo lee en su cuenta; no nombre a otros titulares. Hasta ${MAX_REASON_LENGTH} caracteres.`}
    />
  </FormDialog>
);
