export type AuthMail =
  | { template: 'verify-address'; memberId: string }
  /** For any login, whether or not it is a member's. */
  | { template: 'password-reset'; uid: string }
  | { template: 'email-change-link'; memberId: string }
  | { template: 'password-changed'; memberId: string };

export const authMailNames: Record<AuthMail['template'], string> = {
  'verify-address': 'Confirmación del correo',
  'password-reset': 'Cambio de contraseña',
  'email-change-link': 'Confirmación del correo nuevo',
  'password-changed': 'Contraseña cambiada',
};
