import { Refusal } from '@cobijo/domain/shared/refusal';
import { checkAccess } from '../../platform/access';
import type { Context } from '../../platform/context';
import { limitRate } from '../../platform/rate-limit';
import type { Action } from './action';
import { given } from './fields';
import type { Body } from './read-body';
import { loadToken, tokenIdOf } from './tokens';

const forbidden = () => new Refusal('forbidden', 'Su cuenta no tiene permiso para hacer esto.');

async function presentedToken(visitor: Context, header: string, fields: Body['fields']) {
  const bearer = /^Bearer (.*)$/i.exec(header)?.[1] ?? '';
  const sent = given(fields, 'user_token') ?? given({ bearer }, 'bearer') ?? given(fields, 'token');
  try {
    if (!sent) throw new Refusal('signed-out', 'Inicie sesión para continuar.');
    return await loadToken(visitor, tokenIdOf(sent));
  } catch (error) {
    await limitRate(visitor, 'publicCallsByAddress', visitor.address);
    throw error;
  }
}

/** Gives the context of whoever the token names, if they may call the action. */
export async function authorise(
  visitor: Context,
  { access }: Action,
  { fields }: Body,
  header = '',
) {
  // An old client sends whatever token it has, so a stale one must not spoil a public call.
  if (access === 'anyone') return { context: visitor, followsVerdict: false };
  // Only `update` ever carried its token in the body.
  const { uid, onlyFor } = await presentedToken(
    visitor,
    header,
    access === 'account' ? fields : {},
  );
  const context: Context = { ...visitor, caller: { uid } };
  const named = given(fields, 'id');
  if (onlyFor && (access !== 'account' || named !== onlyFor)) throw forbidden();
  if (!onlyFor && access === 'account' && named && named !== uid) throw forbidden();
  const forAccount = onlyFor ? 'money.manage' : 'customer';
  await checkAccess(context, access === 'account' ? forAccount : access);
  return { context, followsVerdict: !!onlyFor };
}
