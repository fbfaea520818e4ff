import { boolean } from 'yup';
import { Refusal } from '../../shared/refusal';

const flag = () => boolean().typeError('Este dato no es válido').optional();

/** The inputs of an operation that could count money a second time. */
export const repeatCheckFields = () => ({
  /** Asks to be refused if this money seems to have been counted already. */
  checksRepeat: flag(),
  /** The admin has read that refusal, and says that there were two payments. */
  confirmsRepeat: flag(),
});

export const repeatRefusal = (warning: string) =>
  new Refusal('conflict', warning, { confirmsRepeat: warning });

/** The warning, if that is why a call was refused. */
export const repeatWarningIn = (error: unknown) =>
  (error instanceof Refusal ? error.fields.confirmsRepeat : null) ?? null;
