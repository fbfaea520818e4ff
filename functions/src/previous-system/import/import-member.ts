import {
  choiceIn,
  disagreementWith,
  importWarningsFor,
  paidChoiceIn,
  stateOnArrival,
} from '@cobijo/domain/previous-system/import/opening';
import { stateOn } from '@cobijo/domain/membership/standing';
import type {
  ImportedMember,
  ImportOutcome,
} from '@cobijo/domain/previous-system/import/operations';
import { fullName, type ProducerContact } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { UserRecord } from 'firebase-admin/auth';
import { findUser, findUserByEmail, hasPassword } from '../../platform/auth/auth-users';
import { mailIdOf, queueMail } from '../../platform/mail/queue-mail';
import { transact, type Change } from '../../platform/change';
import type { Context } from '../../platform/context';
import { codeOf } from '../../platform/log';
import type { Operation } from '../../platform/operation';
import { read, stored } from '../../platform/store';
import { loadPriceList } from '../../core/stores/price-list';
import { findProducer } from '../../core/stores/find-producer';
import { awaitTransfers, storeDeclarationNote } from './await-transfers';
import { enterMember, openImportedTerm } from './enter-member';
import { importMarkOf, judgeRow, type RowDecision } from './judge-row';

const ERASED = 'Ya se había importado, y su cuenta se eliminó después.';

const producerOf = (context: Context, { producerDni }: ImportedMember) =>
  findProducer(context, producerDni).catch((error: unknown) => {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(
      'conflict',
      `No hay un productor aprobado con DNI ${producerDni}. Apruébelo y repita la importación, o vacíe la celda.`,
    );
  });

/** With no password, and unverified until its owner follows a link to choose one. */
async function createLogin(context: Context, uid: string, row: ImportedMember) {
  try {
    return await context.auth.createUser({ uid, email: row.email, displayName: fullName(row) });
  } catch (error) {
    if (codeOf(error) === 'auth/invalid-email')
      throw new Refusal('invalid', 'Ese correo no es válido.');
    // Another run, or its owner, got there first. The transaction judges whose it is.
    const login = await findUserByEmail(context, row.email);
    if (!login) throw error;
    return login;
  }
}

const queueInvitation = (change: Change, memberId: string, address: string) =>
  queueMail(change, memberId, address, { template: 'invitation', memberId });

/** Once for each member, and only while they have no password. */
async function awaitsInvitation(context: Context, { uid }: RowDecision, login: UserRecord | null) {
  if (!login?.email) return true;
  if (login.disabled || hasPassword(login)) return false;
  return !(await read(context, collections.mail.doc(mailIdOf('invitation', uid, login.email))));
}

async function bringOver(
  context: Context,
  row: ImportedMember,
  { uid }: RowDecision,
  details: { login: UserRecord | null; producer: ProducerContact | null; isInvited: boolean },
): Promise<RowDecision> {
  const login = details.login ?? (await createLogin(context, uid, row));
  const note = await storeDeclarationNote(context, login.uid, row);
  return transact(context, async (change) => {
    const verdict = await judgeRow(change, row, login);
    if (verdict.action === 'unchanged') return verdict;
    const member = await enterMember(change, verdict, row, details.producer);
    const [choice, paidChoice] = [choiceIn(row), paidChoiceIn(row)];
    if (paidChoice) await openImportedTerm(change, member, row, paidChoice);
    else if (choice) await awaitTransfers(change, member, row, choice, note);
    change.create(collections.reservations, {
      ...stored(importMarkOf(row.email)),
      memberId: member.id,
    });
    change.audit('member-imported', member.id, {
      paidThrough: paidChoice && row.chargeDate,
      pendingTransfers: row.transfers.length,
    });
    if (details.isInvited) await queueInvitation(change, member.id, row.email);
    return verdict;
  });
}

async function leaveAlone(
  context: Context,
  row: ImportedMember & { isPreview: boolean; invites: boolean },
  verdict: RowDecision,
): Promise<ImportOutcome> {
  const { member, uid } = verdict;
  if (!member) return { action: 'unchanged', state: 'none', isInvited: false, warnings: [ERASED] };
  const login = row.invites ? await findUser(context, uid) : null;
  const isInvited = !!login && (await awaitsInvitation(context, verdict, login));
  if (isInvited && !row.isPreview)
    await transact(context, (change) => queueInvitation(change, uid, member.email));
  const warning = disagreementWith(row, member);
  const state = stateOn(member.membership, context.today);
  return { action: 'unchanged', state, isInvited, warnings: warning ? [warning] : [] };
}

/** Brings one member over from the previous system. Whoever is already here is left as they are. */
export const importMember: Operation<'importMember'> = {
  access: 'system',
  async run(context, row) {
    const login = await findUserByEmail(context, row.email);
    let verdict = await judgeRow({ get: (path) => read(context, path) }, row, login);
    if (verdict.action === 'unchanged') return leaveAlone(context, row, verdict);

    const [producer, prices] = await Promise.all([
      producerOf(context, row),
      loadPriceList(context),
    ]);
    const isInvited = row.invites && (await awaitsInvitation(context, verdict, login));
    if (!row.isPreview)
      verdict = await bringOver(context, row, verdict, { login, producer, isInvited });
    if (verdict.action === 'unchanged') return leaveAlone(context, row, verdict);
    const state = stateOnArrival(row, prices, context.today);
    return { action: verdict.action, state, isInvited, warnings: importWarningsFor(row, prices) };
  },
};
