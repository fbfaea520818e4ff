import { hasLogin } from '@cobijo/domain/people/members/care';
import { changeEmailSchema } from '@cobijo/domain/people/members/operations';
import { callOperation } from '@/lib/call-operation';
import { useMay } from '@/lib/session/use-may';
import { TextField } from '@/ui/form/fields';
import { Notice } from '@/ui/notice';
import { ReasonDialog, type MemberDialogProps } from './reason-dialog';

const CHANGING = {
  submit: 'Cambiar el correo',
  done: 'Correo cambiado',
  hint: 'Avisamos a las dos direcciones, y el titular deberá iniciar sesión de nuevo.',
};
const FIRST_LOGIN = {
  submit: 'Crear el acceso',
  done: 'Acceso creado',
  hint: 'Le enviamos un enlace para elegir su contraseña.',
};
const PROPOSING = {
  submit: 'Enviar a Dirección',
  done: 'Enviado a Dirección. El correo todavía no cambió',
  hint: 'El correo cambia cuando Dirección lo aprueba. En el motivo, cuente cómo comprobó quién lo pide.',
};

interface EmailDialogProps extends MemberDialogProps {
  /** The address that a colleague proposed. */
  email?: string;
}

export function EmailDialog({ member, email = '', onClose }: EmailDialogProps) {
  const changing = hasLogin(member) ? CHANGING : FIRST_LOGIN;
  const words = useMay('emails.approve') ? changing : PROPOSING;
  return (
    <ReasonDialog
      title="Cambiar el correo de ingreso"
      initialValues={{ memberId: member.id, email }}
      schema={changeEmailSchema()}
      submitLabel={words.submit}
      successMessage={words.done}
      onSubmit={(values) => callOperation('changeEmail', values)}
      onClose={onClose}
    >
      <Notice tone="warning" title="Compruebe antes que lo pide el titular">
        Quien reciba el correo nuevo podrá entrar a la cuenta, ver sus datos de salud y cambiar
        dónde cobra un siniestro.
      </Notice>
      <TextField
        name="email"
        label="Correo nuevo"
        type="email"
        autoComplete="off"
        hint={words.hint}
      />
    </ReasonDialog>
  );
}
