import type { Permission } from '@cobijo/domain/people/staff/permissions';
import type { Context } from '../../platform/context';
import type { Body } from './read-body';

interface Call extends Body {
  /** The page that called, if it is on one of the allowed origins. */
  origin: string | null;
  /** The call is the follow-up to a verdict, made with that pending row's token. */
  followsVerdict: boolean;
}

export interface Answer {
  response: unknown;
  [field: string]: unknown;
}

export interface Action {
  /** `account` is the login whose `id` the call names. */
  access: 'anyone' | 'account' | Permission;
  /** It changes nothing, so GET will do as well as POST. */
  onlyReads?: boolean;
  takesFile?: boolean;
  run: (context: Context, call: Call) => Promise<Answer>;
}

/** `notes` tell of parts of the call that were left undone, and why. */
export function success(...notes: (string | null)[]): Answer {
  const message = notes.filter(Boolean).join(' ');
  return { response: 'success', ...(message && { message }) };
}
