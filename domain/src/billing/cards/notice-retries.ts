import type { Notice } from './records';

/** Minutes before each new try. After these, it is tried daily. */
const BACK_OFF = [0, 5, 15, 60, 180, 360, 720];
const DAILY = 1440;
/** For a failure that may be an outage: about a month. */
const MAX_ATTEMPTS = 37;

export const minutesUntilRetry = ({ attempts }: Pick<Notice, 'attempts'>) =>
  BACK_OFF[attempts] ?? DAILY;

/** What becomes of a notice that failed. `status` is the provider's answer, if it gave one. */
export function fateOfFailedNotice(
  { attempts }: Pick<Notice, 'attempts'>,
  status: unknown,
  namesUnknownDebit: boolean,
): 'retry' | 'drop' | 'set-aside' {
  // That is how the provider answers for another account's debit.
  if (status === 400 && namesUnknownDebit) return 'drop';
  if (attempts < BACK_OFF.length) return 'retry';
  // The dashboard's test notifications name something that never existed.
  if (status === 404) return 'drop';
  return status === 400 || status === 403 || attempts >= MAX_ATTEMPTS ? 'set-aside' : 'retry';
}

export const NOTICE_SUBJECTS: Record<Notice['kind'], string> = {
  payment: 'Pago',
  subscription: 'Débito automático',
  instalment: 'Cuota de un débito',
  chargeback: 'Contracargo',
};
