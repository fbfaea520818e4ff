import { fingerprintsOf, textKey } from '@cobijo/domain/billing/bank-statements/fingerprint';
import type { Debit } from '@cobijo/domain/billing/bank-statements/types';
import {
  FINISH_KEY,
  LINK_DAYS,
  matchDebit,
  type DebitBooks,
  type DebitOption,
} from '@cobijo/domain/billing/payouts/match-debit';
import type { Payout, StatementDebit } from '@cobijo/domain/billing/payouts/records';
import { CHANGED } from '@cobijo/domain/billing/payouts/settle';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Path } from '@cobijo/domain/shared/storage/collection';
import { dutyProblemsAmong } from '../../../core/stores/payers';
import { loadPayout } from '../../../core/stores/payout-store';
import { transact, type Change } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { sha256 } from '../../../platform/random';
import { list, read, stored } from '../../../platform/store';
import { loadDuePayouts, MOST_PAYOUTS_READ } from './load-due-payouts';
import { pay } from './mark-payout-paid';
import type { PayoutOutcomes } from './outcomes';

/** Each is a transaction of its own. */
const PAID_PER_CALL = 20;
const NO_REFERENCE = 'Extracto';

type Reader = (path: Path<StatementDebit>) => Promise<StatementDebit | null>;

/** A reference survives the bank's rewording, so it names a debit unless another row shares it. */
async function findRecord(get: Reader, debit: Debit) {
  const { byReference, byText } = fingerprintsOf(debit);
  const [referenceId, textId, textHash] = [
    sha256(byReference),
    sha256(byText),
    sha256(textKey(debit)),
  ];
  const [underText, underReference] = await Promise.all([
    get(collections.statementDebits.doc(textId)),
    debit.reference ? get(collections.statementDebits.doc(referenceId)) : null,
  ]);
  const isSame = !debit.isReferenceShared || underReference?.textHash === textHash;
  const id = debit.reference && !debit.isReferenceShared ? referenceId : textId;
  return { id, textHash, record: underText ?? (isSame ? underReference : null) };
}

async function loadBooks(context: Context, debits: readonly Debit[]): Promise<DebitBooks> {
  const days = debits.map(({ day }) => day).sort();
  const [from, through] = [days[0] ?? context.today, days.at(-1) ?? context.today];
  const [due, paid] = await Promise.all([
    loadDuePayouts(context),
    list(
      context,
      queries.payoutsPaidBetween(addDays(from, -LINK_DAYS), addDays(through, LINK_DAYS)),
      MOST_PAYOUTS_READ,
    ),
  ]);
  const payouts = [...due, ...paid];
  const batchIds = new Set(payouts.flatMap(({ filed }) => filed?.batchId ?? []));
  const batches = await Promise.all(
    [...batchIds].map((id) => read(context, collections.payoutBatches.doc(id))),
  );
  return {
    payouts,
    batches: batches.filter((batch) => batch !== null),
    problemOf: await dutyProblemsAmong(context, due),
  };
}

/** A line that bounced has left its batch, and is never paid by that batch's debit again. */
const awaits = ({ batchId }: StatementDebit, { filed, debitId }: Payout) =>
  !!batchId && filed?.batchId === batchId && !debitId;

export const matchDebits: Operation<'matchDebits'> = {
  access: 'money.manage',
  async run(context, { debits }) {
    const books = await loadBooks(context, debits);
    return Promise.all(
      debits.map(async (debit) => {
        const { record } = await findRecord((path) => read(context, path), debit);
        if (!record)
          return debit.day > context.today
            ? { verdict: 'unmatched', options: [] }
            : matchDebit(debit, books);
        const isUnfinished = books.payouts.some(
          (each) => record.payoutIds.includes(each.id) && awaits(record, each),
        );
        return { verdict: isUnfinished ? 'unfinished' : 'used', options: [] };
      }),
    );
  },
};

async function settleWith(
  change: Change,
  outcomes: PayoutOutcomes,
  payout: Payout,
  debit: Debit,
  debitId: string,
) {
  if (payout.status === 'paid') {
    change.set(collections.payouts, { ...payout, debitId });
    change.audit('payout-debit-linked', payout.memberId, { payoutId: payout.id });
    return;
  }
  const reference = debit.reference || (payout.filed?.reference ?? NO_REFERENCE);
  await pay(
    change,
    outcomes,
    { ...payout, debitId },
    { paidOn: debit.day, paidBy: 'company', reference, asFiled: true },
  );
}

interface Choice {
  debit: Debit;
  key: string;
  isConfirmed?: boolean;
}

function chosenOption(books: DebitBooks, { debit, key, isConfirmed }: Choice): DebitOption {
  const { verdict, options } = matchDebit(debit, books);
  const option = options.find((each) => each.key === key);
  if (!option) throw new Refusal('conflict', CHANGED);
  if (option.problem) throw new Refusal('forbidden', option.problem);
  if (!isConfirmed && (verdict !== 'certain' || option !== options[0]))
    throw new Refusal('conflict', 'La coincidencia no es segura. Revísela y confírmela.');
  return option;
}

/** Uses the debit up, and with it pays the first of its payouts, so that a refusal leaves it free. */
async function claim(
  context: Context,
  outcomes: PayoutOutcomes,
  choice: Choice,
): Promise<StatementDebit> {
  const { debit } = choice;
  if (debit.day > context.today) throw new Refusal('invalid', 'La fecha del débito es futura.');
  const books = await loadBooks(context, [debit]);
  const { payoutIds, batchId } = chosenOption(books, choice);
  return transact(context, async (change) => {
    const { id, textHash, record } = await findRecord((path) => change.get(path), debit);
    if (record) return record;
    await change.prefetch(payoutIds.map((each) => collections.payouts.doc(each)));
    const payouts = await Promise.all(payoutIds.map((each) => loadPayout(change, each)));
    const isAsJudged = ({ id: payoutId, revision, debitId }: Payout) =>
      !debitId && books.payouts.some((each) => each.id === payoutId && each.revision === revision);
    const [first] = payouts;
    if (!first || !payouts.every(isAsJudged)) throw new Refusal('conflict', CHANGED);
    const created = {
      ...stored(id),
      day: debit.day,
      amount: debit.amount,
      textHash,
      payoutIds,
      batchId,
    };
    change.create(collections.statementDebits, created);
    await settleWith(change, outcomes, first, debit, id);
    return created;
  });
}

export const payFromDebit = (outcomes: PayoutOutcomes): Operation<'payFromDebit'> => ({
  access: 'money.manage',
  async run(context, choice) {
    const { debit, key } = choice;
    const known = (await findRecord((path) => read(context, path), debit)).record;
    const record = known ?? (await claim(context, outcomes, choice));
    const target = record.batchId ?? record.payoutIds.join();
    if (key !== FINISH_KEY && !key.startsWith(`${target}:`))
      throw new Refusal('conflict', 'Ese débito ya se usó para otro pago.');
    if (!record.batchId) return { isFinished: true };
    const inBatch = await list(context, queries.payoutsInBatch(record.batchId), MOST_PAYOUTS_READ);
    const left = inBatch.filter(
      (each) => record.payoutIds.includes(each.id) && awaits(record, each),
    );
    for (const { id } of left.slice(0, PAID_PER_CALL))
      await transact(context, async (change) => {
        const payout = await loadPayout(change, id);
        if (awaits(record, payout)) await settleWith(change, outcomes, payout, debit, record.id);
      });
    return { isFinished: left.length <= PAID_PER_CALL };
  },
});
