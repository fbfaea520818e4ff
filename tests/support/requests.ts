import type { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import type { Mail } from '@cobijo/domain/registry/mail/records';
import { refundIdOf } from '@cobijo/domain/rights/requests/records';
import { writeLetter } from '@cobijo/functions/entry/mail/write-letter';
import { recordsIn } from './records';

/** What the outbox would send to an address now, for some templates, oldest first. */
export async function lettersTo(stage: Stage, to: string, templates = /^request-/) {
  const mail: Mail[] = await recordsIn(stage, collections.mail, { to });
  const wanted = mail
    .filter(({ content }) => templates.test(content.template))
    .sort((a, b) => a.queuedAt.localeCompare(b.queuedAt));
  const letters = await Promise.all(
    wanted.map((each) => writeLetter(stage.context('system'), each)),
  );
  return letters.filter((letter) => letter !== null);
}

export async function tokenMailedTo(stage: Stage, to: string, templates = /to-confirm/) {
  const url = (await lettersTo(stage, to, templates)).at(-1)?.button?.url;
  if (!url) throw new Error(`No link was mailed to ${to}`);
  return new URL(url).searchParams.get('oobCode') ?? '';
}

export const requestWithCode = async (stage: Stage, code: string) =>
  (await recordsIn(stage, collections.requests, { code }))[0]!;

export const refundOf = (stage: Stage, { uid }: { uid: string }, termId = 1) =>
  stage.get(collections.requests.doc(refundIdOf(uid, termId)));

/** An admin's decision on a member's refund as it now stands. */
export async function settleRefund(stage: Stage, member: { uid: string }, action: string) {
  const { id: requestId, refund } = await refundOf(stage, member);
  const decision = { requestId, action, amount: refund?.amount, note: 'Referencia 123' };
  return stage.call('system', 'settleRefund', decision);
}
