import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { FieldValue } from 'firebase-admin/firestore';
import type { Context } from './context';
import { sha256 } from './random';
import { stored } from './store';

const WINDOW_MINUTES = 15;
const WINDOW_MS = WINDOW_MINUTES * 60_000;

/** Calls allowed in each window, for one address, e-mail or user. */
export const RATE_LIMITS = {
  // Generous, because a mobile carrier puts many people behind one address.
  publicCallsByAddress: 300,
  loginChecksByAddress: 60,
  loginChecksByEmail: 10,
  failedLoginsByEmail: 10,
  anonymousPaymentsByEmail: 20,
  passwordResetsByAddress: 60,
  passwordResetsByEmail: 3,
  verificationsByUser: 3,
  addressRestoresByUser: 3,
  verificationsByAddress: 60,
  declarationsByUser: 20,
  claimsByUser: 60,
  claimDocumentsByUser: 120,
  claimChangesByUser: 60,
  evidenceByUser: 40,
  policiesByUser: 60,
  ordersByUser: 60,
  notesByUser: 120,
  sendsByUser: 60,
  proposalsByUser: 30,
  proposalMailsByUser: 10,
  proposalMailsByEmail: 2,
  mailedLinksByMember: 3,
  takenCuilsByUser: 10,
  takenCuilsByAddress: 30,
  providerCallsByUser: 60,
  profileChangesByUser: 30,
  producerExportsByUser: 60,
  producerAccountsByUser: 5,
  cashCallsByUser: 120,
  memberExportsByUser: 20,
  exportsByUser: 60,
  exportPartsByUser: 600,
  signInChangesByUser: 5,
  emailChangesByEmail: 3,
  dataDownloadsByUser: 5,
  recountsByUser: 3,
  requestsByUser: 10,
  requestsByAddress: 30,
  invitationsByEmail: 5,
  holdersAddedByUser: 10,
  careInvitationsByUser: 5,
  linksByAddress: 60,
  unsignedNoticesByPayment: 5,
  unsignedNoticesInAll: 300,
} as const;

function currentCounter(context: Context, name: string, key: string) {
  const now = context.now().getTime();
  const endsAt = (Math.floor(now / WINDOW_MS) + 1) * WINDOW_MS;
  const id = sha256(`${name}:${key}:${endsAt}`);
  const counter = context.db.doc(collections.rateLimits.doc(id));
  return { id, counter, endsAt, minutes: Math.ceil((endsAt - now) / 60_000) };
}

async function count(context: Context, name: string, key: string, calls: number) {
  const { id, counter, endsAt, minutes } = currentCounter(context, name, key);
  await counter.set(
    { ...stored(id), calls: FieldValue.increment(calls), expiresAt: new Date(endsAt) },
    { merge: true },
  );
  return { counter, minutes };
}

const tooFrequent = (name: keyof typeof RATE_LIMITS, minutes: number) =>
  new Refusal(
    'too-frequent',
    `Demasiados intentos: el límite es de ${RATE_LIMITS[name]} cada ${WINDOW_MINUTES} minutos. ` +
      `Vuelva a intentar en ${minutes} ${minutes === 1 ? 'minuto' : 'minutos'}.`,
  );

/** Refuses once a limit is used up, and counts nothing. For a limit on an outcome that is rare. */
export async function checkRateLeft(context: Context, name: keyof typeof RATE_LIMITS, key: string) {
  const { counter, minutes } = currentCounter(context, name, key);
  if (Number((await counter.get()).get('calls')) >= RATE_LIMITS[name])
    throw tooFrequent(name, minutes);
}

/** Takes back a counted call, for a limit that is only on failures. */
export async function forgiveCall(context: Context, name: keyof typeof RATE_LIMITS, key: string) {
  await count(context, name, key, -1);
}

/**
 * Counts a call and refuses it past the limit, across all instances. It adds first and reads after,
 * with no transaction to queue behind: a burst may be refused early, but never let through.
 */
export async function limitRate(
  context: Context,
  name: keyof typeof RATE_LIMITS,
  key: string,
): Promise<void> {
  if (context.isReplay) return;
  const { counter, minutes } = await count(context, name, key, 1);
  if (Number((await counter.get()).get('calls')) <= RATE_LIMITS[name]) return;
  throw tooFrequent(name, minutes);
}
