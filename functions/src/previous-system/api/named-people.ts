import type { ProducerContact } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { findUserByEmail } from '../../platform/auth/auth-users';
import { roleOf } from '../../platform/access';
import type { Context } from '../../platform/context';
import { read } from '../../platform/store';
import { findProducer } from '../../core/stores/find-producer';

/** The id of the customer who has this e-mail, if they have finished registering. */
export async function customerIdOf(context: Context, email: string): Promise<string | null> {
  const user = await findUserByEmail(context, email);
  if (!user || user.disabled || (await roleOf(context, user.uid)) !== 'customer') return null;
  return (await read(context, collections.members.doc(user.uid)))?.id ?? null;
}

/** As in the previous system, a producer who is not found counts as none. */
export const producerOrNone = (context: Context, dni: string): Promise<ProducerContact | null> =>
  findProducer(context, dni).catch((error: unknown) => {
    if (error instanceof Refusal) return null;
    throw error;
  });

/** Whoever names an e-mail has proved nothing, so they never learn its owner's age or situation. */
export async function discreetly<Result>(context: Context, work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    if (!(error instanceof Refusal) || ['too-frequent', 'unavailable'].includes(error.code))
      throw error;
    throw cannotTakePayment(context);
  }
}

export const cannotTakePayment = ({ siteUrl, settings }: Context) =>
  new Refusal(
    'conflict',
    `No pudimos registrar ese pago para esa cuenta. Ingrese en ${siteUrl} para ver el motivo, o escriba a ${settings.emails.support}.`,
  );
