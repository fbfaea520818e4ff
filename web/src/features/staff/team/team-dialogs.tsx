import { staffSchemas, type Colleague, type Invited } from '@cobijo/domain/people/staff/operations';
import { INVITATION_DAYS, type StaffRole } from '@cobijo/domain/people/staff/records';
import { callOperation } from '@/lib/call-operation';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { TextField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Notice } from '@/ui/notice';
import { RolesField } from './roles-field';
import styles from './team.module.css';

export interface TeamDialogProps {
  onClose: () => void;
  onSuccess: () => void;
}

export type ColleagueDialogProps = TeamDialogProps & { colleague: Colleague; isSelf: boolean };

export const nameOf = ({ email }: Colleague) => email ?? 'Cuenta eliminada';

const NO_ROLES: StaffRole[] = [];

export const InviteDialog = ({ invited, ...dialog }: TeamDialogProps & { invited?: Invited }) => (
  <FormDialog
    title={invited ? 'Reenviar la invitación' : 'Invitar al equipo'}
    initialValues={{
      requestId: crypto.randomUUID(),
      email: invited?.email ?? '',
      roles: invited?.roles ?? NO_ROLES,
    }}
    schema={staffSchemas.inviteStaff()}
    submitLabel="Enviar la invitación"
    successMessage="Invitación enviada"
    onSubmit={(values) => callOperation('inviteStaff', values)}
    {...dialog}
  >
    <TextField
      {...EMAIL_INPUT}
      autoComplete="off"
      readOnly={Boolean(invited)}
      hint={`Recibirá un enlace para elegir su contraseña, que dura ${INVITATION_DAYS} días.`}
    />
    <RolesField />
  </FormDialog>
);

export const WithdrawDialog = ({ invited, ...dialog }: TeamDialogProps & { invited: Invited }) => (
  <FormDialog
    title="Anular la invitación"
    initialValues={{}}
    submitLabel="Anular"
    isDestructive
    successMessage="Invitación anulada"
    onSubmit={() => callOperation('withdrawInvitation', { email: invited.email })}
    {...dialog}
  >
    <p>
      El enlace que recibió <strong className={styles.address}>{invited.email}</strong> dejará de
      servir.
    </p>
  </FormDialog>
);

export const RolesDialog = ({ colleague, isSelf, ...dialog }: ColleagueDialogProps) => (
  <FormDialog
    title="Cambiar roles"
    initialValues={{ uid: colleague.uid, roles: colleague.roles }}
    schema={staffSchemas.changeStaffRoles()}
    submitLabel="Guardar"
    successMessage="Roles cambiados"
    onSubmit={(values) => callOperation('changeStaffRoles', values)}
    {...dialog}
  >
    {({ roles }) => (
      <>
        <p>
          Para <strong className={styles.address}>{nameOf(colleague)}</strong> rige en el acto,
          también en las pantallas que tenga abiertas.
        </p>
        <RolesField />
        {isSelf && !roles.includes('owner') && (
          <Notice tone="warning">
            Sin el rol Dirección, usted ya no podrá administrar el equipo ni deshacer este cambio.
          </Notice>
        )}
      </>
    )}
  </FormDialog>
);

export const RemoveDialog = ({ colleague, isSelf, ...dialog }: ColleagueDialogProps) => (
  <FormDialog
    title="Quitar del equipo"
    initialValues={{}}
    submitLabel="Quitar del equipo"
    isDestructive
    successMessage="Se quitó el acceso"
    onSubmit={() => callOperation('removeStaff', { uid: colleague.uid })}
    {...dialog}
  >
    <p>
      <strong className={styles.address}>{nameOf(colleague)}</strong> pierde el acceso en el acto y
      se cierran sus sesiones. Lo que hizo sigue en la auditoría, a su nombre.
    </p>
    {isSelf && (
      <Notice tone="warning">Es su propia cuenta: para volver necesitará una invitación.</Notice>
    )}
  </FormDialog>
);

export const ResetDialog = ({ colleague, isSelf, ...dialog }: ColleagueDialogProps) => (
  <FormDialog
    title="Restablecer la verificación"
    initialValues={{}}
    submitLabel="Restablecer"
    isDestructive
    successMessage="Verificación restablecida"
    onSubmit={() => callOperation('resetSecondFactor', { uid: colleague.uid })}
    {...dialog}
  >
    <p>
      Se borra el celular de <strong className={styles.address}>{nameOf(colleague)}</strong> y se
      cierran sus sesiones. Podrá ingresar con su contraseña y registrar otro.
    </p>
    {!isSelf && (
      <Notice tone="warning">
        Compruebe antes que lo pide esa persona, y no alguien en su nombre.
      </Notice>
    )}
  </FormDialog>
);
