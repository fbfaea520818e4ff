import type { Payout, UndoCause } from '@cobijo/domain/billing/payouts/records';
import { statementIdIn } from '@cobijo/domain/producers/pay/statement';
import { collections } from '@cobijo/domain/registry/collections';
import { setPayoutAccount } from '../../../core/stores/payout-store';
import { loadBalance, updateBalance } from '../../../core/stores/producer-balance-store';
import type { Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import { loadProducer } from '../producer-store';

async function loadCase(change: Change, { id, producerId, source, revision }: Payout) {
  if (!producerId) throw new Error(`The payout ${id} names no producer`);
  const statementId = statementIdIn(producerId, source);
  const statements = collections.producerStatements(producerId);
  const statement = await change.get(statements.doc(statementId));
  if (!statement) throw new Error(`The payout ${id} has no statement`);
  const { email } = await loadProducer(change, producerId);
  const balance = await loadBalance(change, producerId);
  const about = { producerId, statementId };
  return { statements, statement, balance, email, about, purpose: `${id}-${revision}` };
}

async function paid(change: Change, payout: Payout): Promise<void> {
  const { statements, statement, balance, email, about, purpose } = await loadCase(change, payout);
  change.set(statements, { ...statement, paidOn: payout.payment?.paidOn ?? null, bouncedOn: null });
  const due = Object.entries(balance.due).filter(([id]) => id !== statement.id);
  await updateBalance(change, balance.id, { due: Object.fromEntries(due) });
  await queueMail(change, purpose, email, { template: 'statement-paid', ...about });
}

async function undone(change: Change, payout: Payout, cause: UndoCause): Promise<void> {
  const { statements, statement, balance, email, about, purpose } = await loadCase(change, payout);
  const isBounce = cause === 'returned';
  change.set(statements, { ...statement, paidOn: null, bouncedOn: isBounce ? change.today : null });
  const { id, due, account, accountEnteredBy } = balance;
  await updateBalance(change, id, { due: { ...due, [statement.id]: statement.toPay } });
  // They may have changed their account while this one stood as paid.
  if (account && accountEnteredBy)
    await setPayoutAccount(change, payout.id, account, accountEnteredBy);
  await queueMail(change, purpose, email, { template: 'statement-unpaid', isBounce, ...about });
}

export const commissionOutcomes = { paid, undone };
