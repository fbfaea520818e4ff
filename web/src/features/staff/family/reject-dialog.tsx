import { rejectRelativeSchema } from '@cobijo/domain/cover/family/operations';
import { MAX_REASON_LENGTH } from '@cobijo/domain/shared/schema/reason';
import { fullName } from '@cobijo/domain/people/members/records';
import { callOperation } from '@/lib/call-operation';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import { TextAreaField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Cluster } from '@/ui/layout';
import { toast } from '@/ui/toast';
import type { RelativeRequest } from './request-card';

type RejectDialogProps = RelativeRequest & { onClose: () => void };

export const RejectDialog = ({ member, relative, onClose }: RejectDialogProps) => (
  <Dialog title={`Rechazar el alta de ${fullName(relative)}`} onClose={onClose}>
    <Form
      initialValues={{ memberId: member.id, relativeId: relative.id, reason: '' }}
      schema={rejectRelativeSchema()}
      onSubmit={async (values) => {
        await callOperation('rejectRelative', values);
        onClose();
        toast('Pedido rechazado', 'success');
      }}
    >
      <TextAreaField
        name="reason"
        label="Motivo"
        hint={`El titular lo lee en su cuenta; no nombre a otros titulares. Hasta ${MAX_REASON_LENGTH} caracteres.`}
      />
      <FormError />
      <Cluster justify="end">
        <Button variant="ghost" onClick={onClose}>
          Cancelar
        </Button>
        <SubmitButton variant="danger">Rechazar el pedido</SubmitButton>
      </Cluster>
    </Form>
  </Dialog>
);
