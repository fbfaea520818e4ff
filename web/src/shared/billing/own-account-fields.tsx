// The fields with which a member tells us where to send money.
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { PasswordField, TextField } from '@/ui/form/fields';

export const OwnCbuField = () => (
  <TextField
    name="cbu"
    label="CBU o CVU"
    hint="Son 22 números. Puede copiarlos desde su banco o su billetera."
    inputMode="numeric"
    autoComplete="off"
  />
);

interface AccountPasswordFieldProps {
  /** Of whoever is signed in, for their password manager and for a reset. */
  email: string;
  money: 'el dinero' | 'su dinero';
}

export const AccountPasswordField = ({ email, money }: AccountPasswordFieldProps) => (
  <>
    <input hidden readOnly autoComplete="username" value={email} />
    <PasswordField
      name="currentPassword"
      label="Su contraseña"
      autoComplete="current-password"
      hint={
        <>
          La de este sitio, para que nadie más decida adónde va {money}.{' '}
          <Link to={paths.forgotPassword} state={email}>
            No la recuerdo
          </Link>
        </>
      }
    />
  </>
);
