// Keeps a refund's payouts in step with the record that owes it: a refund task or a held payment.
import { isDeepStrictEqual } from 'node:util';
import { shareAmong, withAccount, withAmount } from '@cobijo/domain/billing/payouts/amend';
import { payoutIdOf, type Payout } from '@cobijo/domain/billing/payouts/records';
import { hasDied } from '@cobijo/domain/billing/payouts/refund-account';
import { fullName, type Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { dueDayOf } from '@cobijo/domain/rights/requests/deadlines';
import type { Centavos } from '@cobijo/domain/shared/money';
import { ERASED_NAME } from '@cobijo/domain/shared/personal-data/declaration';
import type { Change } from '../../platform/change';
import { queueMail } from '../../platform/mail/queue-mail';
import { loadDecreedDays } from './decreed-days';
import { loadPayout, owe } from './payout-store';
import { owingOf, type Owing, type RefundSource } from './refund-source';

const NO_HOLDER = 'Sin titular';

/** Every payout that a source has had, by its part. */
export async function loadRefundParts(change: Change, id: string): Promise<Payout[]> {
  const parts: Payout[] = [];
  for (;;) {
    const source = { kind: 'refund', id, part: parts.length + 1 } as const;
    const payout = await change.get(collections.payouts.doc(payoutIdOf(source)));
    if (!payout) return parts;
    parts.push(payout);
  }
}

export const isInFile = ({ status, filed }: Payout) => status === 'due' && !!filed;

/** A member's unpaid refunds, as this change has left them. */
export async function loadDueRefunds(change: Change, memberId: string): Promise<Payout[]> {
  const listed = await change.list(queries.dueRefundsOf(memberId));
  const now = await Promise.all(listed.map(({ id }) => loadPayout(change, id)));
  return now.filter(({ status }) => status === 'due');
}

/** Another refund of theirs went out in a file and then fell, so this may be the same money. */
async function mayBeInAnotherFile(change: Change, memberId: string | null, sourceId: string) {
  const others = memberId ? await loadDueRefunds(change, memberId) : [];
  return others.some(
    ({ source, filed, amount }) => source.id !== sourceId && amount < (filed?.amount ?? 0),
  );
}

const loadHolder = (change: Change, { memberId }: Owing) =>
  memberId ? change.get(collections.members.doc(memberId)) : null;

/** A further part goes to the account that the last one had. */
async function openPart(
  change: Change,
  source: RefundSource,
  owing: Owing,
  earlier: Payout[],
): Promise<Payout> {
  const { memberId, sourceNumber, amount } = owing;
  const member = await loadHolder(change, owing);
  const { account = null, accountEnteredBy } = earlier.at(-1) ?? {};
  const key = { kind: 'refund', id: source.id, part: earlier.length + 1 } as const;
  await owe(change, {
    source: key,
    refundOf: source.of,
    sourceNumber,
    memberId,
    name: member ? fullName(member) : memberId ? ERASED_NAME : NO_HOLDER,
    amount,
    dueOn: owing.dueOn ?? dueDayOf('refund', change.today, await loadDecreedDays(change.context)),
    account,
    ...(account && accountEnteredBy && { accountEnteredBy }),
    isUnderReview: false,
  });
  return loadPayout(change, payoutIdOf(key));
}

/** What a payout that is owed takes from its source and its member. */
function described(payout: Payout, owing: Owing, member: Member | null): Payout {
  const { sourceNumber, dueOn } = owing;
  const current = { ...payout, sourceNumber, dueOn: dueOn ?? payout.dueOn };
  if (!member) return current;
  const isOfDeceased = hasDied(member) && payout.account?.taxId === member.cuil;
  return { ...(isOfDeceased ? withAccount(current, null) : current), name: fullName(member) };
}

async function keep(change: Change, source: RefundSource): Promise<void> {
  const parts = await loadRefundParts(change, source.id);
  const owing = await owingOf(change, source, parts.some(isInFile));
  const unpaid = parts.filter(({ status }) => status !== 'paid');
  const { shares, rest } = shareAmong(unpaid, owing?.amount ?? 0);
  const opened =
    owing && rest > 0 ? await openPart(change, source, { ...owing, amount: rest }, parts) : null;
  if (opened) shares.push({ payout: opened, amount: rest });
  for (const { payout: before, amount } of shares) {
    let payout = withAmount(before, amount, change.at);
    if (owing && amount > 0) {
      const member = await loadHolder(change, owing);
      const isNew = before === opened || before.status === 'cancelled';
      payout = described(payout, owing, member);
      if (
        isNew &&
        (owing.isInDoubt || (await mayBeInAnotherFile(change, owing.memberId, source.id)))
      )
        payout = { ...payout, isUnderReview: true };
      if (member && !payout.account && !owing.isAsking && (isNew || before.account)) {
        const content = {
          template: 'refund-account-wanted',
          memberId: member.id,
          payoutId: payout.id,
        } as const;
        await queueMail(change, `${payout.id}-${payout.revision}`, member.email, content);
      }
    }
    if (!isDeepStrictEqual(payout, before)) change.set(collections.payouts, payout);
  }
  owing?.link(shares.find(({ amount }) => amount > 0)?.payout.id);
}

/**
 * For whoever writes a refund task or a held payment. It runs as the change ends, so a refund that
 * is opened and asked of Mercado Pago at once never has a payout.
 */
export function keepRefundPayouts(change: Change, source: RefundSource): void {
  change.lastly(`refund-payouts/${source.id}`, () => keep(change, source));
}

/** The unpaid payouts of a refund that is being recorded as paid at its source. It gets one if it has none. */
export async function payoutsToSettle(
  change: Change,
  source: RefundSource,
  amount: Centavos,
): Promise<Payout[]> {
  const parts = await loadRefundParts(change, source.id);
  const owing = await owingOf(change, source, false);
  const { shares, rest } = shareAmong(
    parts.filter(({ status }) => status !== 'paid'),
    amount,
  );
  const payouts = shares.map((share) => withAmount(share.payout, share.amount, change.at));
  if (owing && rest > 0)
    payouts.push(await openPart(change, source, { ...owing, amount: rest }, parts));
  return payouts.filter(({ status }) => status === 'due');
}
