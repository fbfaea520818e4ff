import { fullName } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Producer } from '@cobijo/domain/producers/records';
import { findUser } from '../../platform/auth/auth-users';
import { createLogin } from '../../platform/auth/create-login';
import { queueMail } from '../../platform/mail/queue-mail';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { newId, sha256 } from '../../platform/random';
import { read, stored } from '../../platform/store';
import { saveProducer, setAccess } from './producer-store';

/** Already parsed. An admin supplies a missing DNI or matrícula on approval. */
type Application = Pick<Producer, 'firstName' | 'lastName' | 'email' | 'phone' | 'broker'> &
  Partial<Pick<Producer, 'dni' | 'licence'>> & {
    password: string;
    /** The same on a retry, which then finishes the first attempt instead of colliding with it. */
    requestId?: string;
  };

async function fileApplication(change: Change, uid: string, application: Application) {
  if (await change.get(collections.producers.doc(uid))) return;
  const { firstName, lastName, email, phone, broker, dni = '', licence = '' } = application;
  saveProducer(change, {
    ...stored(uid),
    firstName,
    lastName,
    email,
    phone,
    broker,
    dni,
    licence,
    status: 'pending',
    statusReason: null,
    revision: 0,
    commissionRate: 0,
    rates: [],
    move: null,
    createdAt: change.at,
  });
  setAccess(change, uid, false);
  change.audit('producer-registered', null, { producerId: uid, agent: fullName(application) });
  const notice = { template: 'producer-signed-up', producerId: uid } as const;
  const { admin } = change.context.settings.emails;
  await queueMail(change, `${uid}-company`, admin, { ...notice, reader: 'company' });
  await queueMail(change, uid, email, { ...notice, reader: 'producer' });
}

/**
 * Makes a login and a producer who waits for approval. It never takes over an existing login, and
 * refuses with `email-taken`. The caller limits the rate; `admit` runs before a login is made.
 */
export async function createProducer(
  context: Context,
  application: Application,
  admit?: () => Promise<void>,
): Promise<{ uid: string }> {
  const { email, password, requestId = newId() } = application;
  const uid = sha256(`producer:${requestId}:${email}`).slice(0, 28);
  if (!(await findUser(context, uid))) {
    await admit?.();
    await createLogin(context, { uid, email, password, displayName: fullName(application) });
  }
  try {
    await transact({ ...context, caller: { uid } }, (change) =>
      fileApplication(change, uid, application),
    );
  } catch (error) {
    // Auth and Firestore share no transaction.
    if (!(await read(context, collections.producers.doc(uid)))) await context.auth.deleteUser(uid);
    throw error;
  }
  return { uid };
}
