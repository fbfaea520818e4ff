import type { SessionEnd } from './records';

/** `signedInAt` is a token's `auth_time`. `firestore.rules` makes the same comparison. */
export const endsSession = (end: Pick<SessionEnd, 'validFrom'>, signedInAt: number) =>
  signedInAt < end.validFrom;

/**
 * A token tells only the second of its sign-in. The whole second of the change is ended, because a
 * sign-in within it may have used the old password.
 */
export const firstValidSecond = (endedAtMs: number) => Math.floor(endedAtMs / 1000) + 1;

export const SESSION_END_MESSAGES: Record<SessionEnd['cause'], string> = {
  password: 'La contraseña de la cuenta cambió. Ingrese con la nueva.',
  email: 'El correo de la cuenta cambió. Ingrese con el nuevo.',
  erasure: 'La cuenta fue eliminada.',
  'left-team': 'Su cuenta ya no forma parte del equipo.',
  'second-factor':
    'Se restableció su verificación en dos pasos. Ingrese y registre su celular de nuevo.',
  outside: 'Los datos de acceso de la cuenta cambiaron. Vuelva a iniciar sesión.',
};
