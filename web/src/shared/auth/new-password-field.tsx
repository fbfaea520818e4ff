import { MIN_PASSWORD_LENGTH } from '@cobijo/domain/shared/schema/fields';
import { PasswordField } from '@/ui/form/fields';

interface NewPasswordFieldProps {
  label?: string;
  /** A sentence that follows the rule on length. */
  note?: string;
}

const RULE = `Al menos ${MIN_PASSWORD_LENGTH} caracteres`;

export const NewPasswordField = ({ label = 'Contraseña', note }: NewPasswordFieldProps) => (
  <PasswordField
    name="password"
    label={label}
    autoComplete="new-password"
    hint={note ? `${RULE}. ${note}` : RULE}
  />
);
