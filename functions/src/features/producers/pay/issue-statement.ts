import { cashSetOffPosting } from '@cobijo/domain/billing/journal/postings';
import { fullName } from '@cobijo/domain/people/members/records';
import { statementFigures } from '@cobijo/domain/producers/pay/balance';
import type { Statement } from '@cobijo/domain/producers/pay/records';
import {
  hasNews,
  payoutSourceOf,
  statementNumber,
  statementTitle,
} from '@cobijo/domain/producers/pay/statement';
import type { Producer } from '@cobijo/domain/producers/records';
import { collections } from '@cobijo/domain/registry/collections';
import { book } from '../../../core/journal/book';
import { owe } from '../../../core/stores/payout-store';
import { loadBalance, moveCash, updateBalance } from '../../../core/stores/producer-balance-store';
import type { Change } from '../../../platform/change';
import { queueMail } from '../../../platform/mail/queue-mail';
import { stored } from '../../../platform/store';

type Earnings = Pick<
  Statement,
  'id' | 'kind' | 'month' | 'commission' | 'collected' | 'earlier' | 'months'
>;

async function setOffCash(change: Change, producerId: string, statement: Statement) {
  const { id, setOff: amount, issuedOn: day } = statement;
  if (statement.kind === 'month')
    await updateBalance(change, producerId, {
      lastSetOff: amount > 0 ? { amount, on: day } : null,
    });
  if (amount === 0) return;
  await moveCash(change, producerId, {
    id: `set-off-${id}`,
    kind: 'set-off',
    amount: 0 - amount,
    on: day,
    statementTitle: statementTitle(statement),
  });
  const reference = statementNumber(statement);
  const sum = { id: `${producerId}-${id}`, producerId, day, amount, reference };
  await book(change, cashSetOffPosting(sum));
}

/** Runs the producer's balance on by one statement: it sets off their cash, and owes them the rest. */
export async function issueStatement(change: Change, producer: Producer, earnings: Earnings) {
  const { id: producerId, dni, licence, email } = producer;
  const name = fullName(producer);
  const balance = await loadBalance(change, producerId);
  const statement: Statement = {
    ...stored(earnings.id),
    ...earnings,
    ...statementFigures(balance, earnings.commission),
    sequence: balance.statementsIssued + 1,
    issuedOn: change.today,
    producer: { name, dni, licence },
    paidOn: null,
    bouncedOn: null,
  };
  const { id, toPay, carried, sequence } = statement;
  change.create(collections.producerStatements(producerId), statement);
  const due = toPay > 0 ? { ...balance.due, [id]: toPay } : balance.due;
  await updateBalance(change, producerId, { carried, due, statementsIssued: sequence });
  await setOffCash(change, producerId, statement);
  if (toPay > 0)
    await owe(change, {
      source: payoutSourceOf(producerId, id),
      sourceNumber: statementNumber(statement),
      memberId: null,
      producerId,
      name,
      amount: toPay,
      dueOn: change.today,
      account: balance.account,
      ...(balance.accountEnteredBy && { accountEnteredBy: balance.accountEnteredBy }),
      isUnderReview: false,
    });
  if (!hasNews(statement)) return;
  await queueMail(change, `${producerId}-${id}`, email, {
    template: 'statement-issued',
    producerId,
    statementId: id,
  });
}
