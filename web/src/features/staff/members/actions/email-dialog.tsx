import { changeEmailSchema } from '@cobijo/domain/people/members/operations';
import { callOperation } from '@/lib/call-operation';
import { TextField } from '@/ui/form/fields';
import { Notice } from '@/ui/notice';
import { ReasonDialog, type MemberDialogProps } from './reason-dialog';

export const EmailDialog = ({ member, onClose }: MemberDialogProps) => (
  <ReasonDialog
    title="Cambiar el correo de ingreso"
    initialValues={{ memberId: member.id, email: '' }}
    schema={changeEmailSchema()}
    submitLabel="Cambiar el correo"
    successMessage="Correo cambiado"
    onSubmit={(values) => callOperation('changeEmail', values)}
    onClose={onClose}
  >
    <Notice tone="warning" title="Compruebe antes que lo pide el titular">
      Quien reciba el correo nuevo podrá entrar a la cuenta y ver la declaración jurada.
    </Notice>
    <TextField
      name="email"
      label="Correo nuevo"
      type="email"
      autoComplete="off"
      hint="Avisamos a las dos direcciones, y el titular deberá iniciar sesión de nuevo."
    />
  </ReasonDialog>
);
