import { transitionOf } from '@cobijo/domain/billing/transfers/review';
import { ownAddressOf } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { erasureObstacles } from '@cobijo/domain/rights/erasure/erasure-obstacles';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { loadLedger } from '../../../core/ledger/load-ledger';
import { dropFromCarer, endAllCareBy } from '../../../core/stores/care-store';
import { loadMember } from '../../../core/stores/member-store';
import { keepMovements } from '../../../core/stores/movement-store';
import { closeOpenOrder } from '../../../core/stores/order-store';
import {
  alreadyClosed,
  closed,
  loadRequest,
  noSuchRequest,
  saveRequest,
} from '../../../core/stores/request-store';
import { releaseCuil } from '../../../core/stores/reservations';
import { findUser } from '../../../platform/auth/auth-users';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { withdrawExports } from '../../../platform/exports/job-store';
import { markIn } from '../../../platform/jobs/job';
import { logFailure } from '../../../platform/log';
import { mailIdOf, queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { sessionEndNow } from '../../../platform/sessions';
import { read, stored } from '../../../platform/store';
import { personOf } from '../personal-data/find-records';
import { deleteMember, eraseRecords } from './erase-records';

/** Long enough for the call that began it to finish, so that the job takes only what was cut short. */
const MINUTES_TO_FINISH = 3;

async function checkErasable(change: Change, member: Member): Promise<void> {
  if (await change.get(collections.roles.doc(member.id)))
    throw new Refusal('conflict', 'Esa cuenta es de un administrador o de un productor.');
  const held = await change.list(queries.openHeldPaymentsOf(member.id));
  const open = await change.list(queries.requestsOfWith(member.id, 'open'));
  const unsettled = {
    hasHeldPayment: held.length > 0,
    isOwedRefund: open.some(({ kind }) => kind === 'refund'),
  };
  const obstacles = erasureObstacles(member, unsettled, change.today);
  if (obstacles.length > 0)
    throw new Refusal('conflict', `Todavía no se puede eliminar. ${obstacles.join(' ')}`);
}

/** They do not hold an erasure back, and nobody could give them a verdict afterwards. */
async function rejectAnonymousReports(change: Change, member: Member): Promise<void> {
  for (const transferId of member.anonymousTransferIds ?? []) {
    const before = await change.get(collections.transfers.doc(transferId));
    if (before?.status !== 'pendiente') continue;
    const now = { at: change.at, latestDeclarationId: null };
    const { transfer } = transitionOf(before, { status: 'rechazada' }, now);
    change.set(collections.transfers, transfer);
    const verdict = { from: before.status, to: transfer.status, paidOn: transfer.paidOn };
    change.audit('transfer-reviewed', member.id, { transferId, ...verdict });
  }
}

/** The point of no return. The member goes first, so that nothing new can be written about them. */
async function begin(change: Change, requestId: string): Promise<string> {
  const request = await loadRequest(change, requestId);
  const { memberId } = request;
  if (request.kind !== 'deletion' || !memberId) throw noSuchRequest();
  if (await change.get(collections.erasures.doc(memberId))) return memberId;
  if (request.status !== 'open') throw alreadyClosed();
  const member = await loadMember(change, memberId);
  await checkErasable(change, member);

  await rejectAnonymousReports(change, member);
  await closeOpenOrder(change, memberId);
  await releaseCuil(change, member);
  await keepMovements(change, member, await loadLedger(change, member));
  await endAllCareBy(change, member, 'erasure');
  await dropFromCarer(change, member);
  if (member.carer) {
    const notice = { template: 'account-erased', requestId, reader: 'carer' } as const;
    await queueMail(change, requestId, member.carer.email, notice);
  }
  deleteMember(change, personOf(member, member.producer?.id));
  change.set(collections.sessionEnds, sessionEndNow(memberId, 'erasure'));
  change.create(collections.erasures, {
    ...stored(memberId),
    requestId,
    startedAt: change.at,
    finishedAt: null,
    traces: {
      email: member.email,
      cuil: member.cuil,
      ...(member.contactEmail && { contactEmail: member.contactEmail }),
    },
    farewellId: null,
  });
  const workDue = markIn(change.context, MINUTES_TO_FINISH);
  change.set(collections.requests, { ...request, workDue });
  change.audit('member-erased', memberId, { requestId });
  return memberId;
}

async function finish(change: Change, memberId: string): Promise<void> {
  const erasure = await change.get(collections.erasures.doc(memberId));
  if (!erasure?.traces) return;
  const { requestId, traces } = erasure;
  const to = ownAddressOf(traces);
  if (to) await queueMail(change, requestId, to, { template: 'account-erased', requestId });
  const farewellId = to ? mailIdOf('account-erased', requestId, to) : null;
  change.set(collections.erasures, { ...erasure, finishedAt: change.at, traces: null, farewellId });
  const done = closed(change, await loadRequest(change, requestId), 'done');
  saveRequest(change, { ...done, workDue: markIn(change.context) });
}

/** The message that tells of the erasure is the last record to hold the address. */
async function deleteErasureNoticeOnceSent(change: Change, memberId: string): Promise<void> {
  const erasure = await change.get(collections.erasures.doc(memberId));
  if (!erasure) return;
  const request = await loadRequest(change, erasure.requestId);
  const path = erasure.farewellId && collections.mail.doc(erasure.farewellId);
  const isUnsent = !!path && !!(await change.get(path))?.nextAttemptAt;
  const workDue = isUnsent ? markIn(change.context, MINUTES_TO_FINISH) : null;
  change.set(collections.requests, { ...request, workDue });
  if (!path || isUnsent) return;
  change.delete(path);
  change.set(collections.erasures, { ...erasure, farewellId: null });
}

/** Every step can be repeated, so an erasure that was cut short simply starts over. */
export async function continueErasure(context: Context, memberId: string): Promise<void> {
  const traces = (await read(context, collections.erasures.doc(memberId)))?.traces;
  if (!traces) return transact(context, (change) => deleteErasureNoticeOnceSent(change, memberId));
  if (await findUser(context, memberId)) await context.auth.deleteUser(memberId);
  await eraseRecords(context, personOf({ id: memberId, ...traces }));
  // Only now, so that no export begun afterwards can still find them.
  await withdrawExports(context);
  return transact(context, (change) => finish(change, memberId));
}

export const eraseMember: Operation<'eraseMember'> = {
  access: 'members.erase',
  async run(context, { requestId }) {
    const memberId = await transact(context, (change) => begin(change, requestId));
    await continueErasure(context, memberId).catch((error: unknown) => {
      logFailure('erasure', error, { memberId });
      throw new Refusal(
        'unavailable',
        'La eliminación empezó y no pudo terminar. Sigue sola en unos minutos, o puede reintentarla.',
      );
    });
    return null;
  },
};
