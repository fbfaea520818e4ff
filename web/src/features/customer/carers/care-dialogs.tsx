import { emailSchema } from '@cobijo/domain/people/auth/operations';
import { carerSchemas } from '@cobijo/domain/people/carers/operations';
import type { CareInvitation } from '@cobijo/domain/people/carers/records';
import { isAbandoned, isLeftAlone } from '@cobijo/domain/people/carers/rules';
import { fullName, type Carer } from '@cobijo/domain/people/members/records';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { string } from 'yup';
import { callOperation } from '@/lib/call-operation';
import { provePassword } from '@/lib/session/credentials';
import { useCarer, useMember, useOwnMember } from '@/lib/session/session';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { PasswordField, TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Notice } from '@/ui/notice';

interface Closable {
  onClose: () => void;
}

const INVITE_SCHEMA = emailSchema().shape({ currentPassword: string().required(REQUIRED) });

export function InviteDialog({ kind, onClose }: Closable & Pick<CareInvitation, 'kind'>) {
  const { firstName, contactEmail = '', carer } = useMember();
  const own = useOwnMember();
  const isLogin = kind === 'login';
  const replaced = carer?.id === own.id ? 'usted' : carer?.firstName;

  async function send({ email, currentPassword }: Record<'email' | 'currentPassword', string>) {
    await provePassword(own.email, currentPassword);
    await callOperation(isLogin ? 'inviteHolder' : 'inviteCarer', { email });
  }

  return (
    <FormDialog
      title={isLogin ? `Un acceso propio para ${firstName}` : 'Invitar a administrar la póliza'}
      initialValues={{ email: isLogin ? contactEmail : '', currentPassword: '' }}
      schema={INVITE_SCHEMA}
      submitLabel="Enviar la invitación"
      onSubmit={send}
      successMessage="Invitación enviada"
      onClose={onClose}
    >
      <p>
        {isLogin
          ? 'Le enviamos un enlace para elegir su contraseña. Al usarlo, decide si usted sigue administrando su póliza.'
          : 'Quien acepte podrá pagar, denunciar siniestros, dar de baja la póliza y ver todo lo que hay en ella, incluidos los datos de salud.'}
        {!isLogin && replaced && ` En ese momento, ${replaced} deja de tener acceso.`}
      </p>
      <TextField
        {...EMAIL_INPUT}
        label={isLogin ? `Correo de ${firstName}` : 'Correo de esa persona'}
        autoComplete="off"
      />
      <input hidden readOnly autoComplete="username" value={own.email} />
      <PasswordField
        name="currentPassword"
        label="Su contraseña"
        autoComplete="current-password"
        hint="La de este sitio, para que nadie más reparta el acceso."
      />
    </FormDialog>
  );
}

export function ContactEmailDialog({ onClose }: Closable) {
  const { firstName, contactEmail = '' } = useMember();
  return (
    <FormDialog
      title="Copia de los avisos"
      initialValues={{ email: contactEmail }}
      schema={carerSchemas.setContactEmail()}
      submitLabel="Guardar"
      onSubmit={(values) => callOperation('setContactEmail', values)}
      successMessage="Correo guardado"
      onClose={onClose}
    >
      <TextField
        {...EMAIL_INPUT}
        label={`Correo de ${firstName}`}
        autoComplete="off"
        hint="No sirve para ingresar. Déjelo vacío para que los avisos le lleguen solo a usted."
      />
    </FormDialog>
  );
}

export function EndCareDialog({ carer, onClose }: Closable & { carer: Carer }) {
  const holder = useMember();
  const isOwn = useCarer() === null;
  const alone = { ...holder, carer: null };
  const hasDebit = !!holder.debit && holder.debit.status !== 'cancelled';
  return (
    <FormDialog
      title={isOwn ? `Quitarle el acceso a ${carer.firstName}` : 'Dejar de administrar esta póliza'}
      initialValues={{ carerId: carer.id }}
      submitLabel={isOwn ? 'Quitar el acceso' : 'Dejar de administrarla'}
      isDestructive
      onSubmit={(values) => callOperation('endCare', values)}
      successMessage={isOwn ? 'Le quitamos el acceso' : 'Ya no administra esa póliza'}
      onClose={onClose}
    >
      <p>
        {isOwn ? fullName(carer) : 'Usted'} deja de verla y de recibir sus avisos en este momento.
        Esto no da de baja la póliza.
        {hasDebit &&
          ` Si el débito automático lo activó ${isOwn ? carer.firstName : 'usted'}, lo detenemos.`}
      </p>
      {isLeftAlone(alone) && (
        <Notice tone="warning" title={`${holder.firstName} se queda sin nadie que pueda ingresar`}>
          Si nadie paga, pierde la cobertura. Es mejor pasar antes la póliza a otra persona, o darle
          su propio acceso.
        </Notice>
      )}
      {isAbandoned(alone) && (
        <Notice>
          Como todavía no hubo ningún pago, vamos a eliminar los datos de {holder.firstName}.
        </Notice>
      )}
    </FormDialog>
  );
}
