import { isDeepStrictEqual } from 'node:util';
import { payoutIdOf, type PayoutAccount } from '@cobijo/domain/billing/payouts/records';
import { accountEnding, taxIdProblem } from '@cobijo/domain/producers/pay/bank-account';
import { payoutSourceOf } from '@cobijo/domain/producers/pay/statement';
import { invalidField, Refusal } from '@cobijo/domain/shared/refusal';
import { setPayoutAccount } from '../../../core/stores/payout-store';
import { loadBalance, updateBalance } from '../../../core/stores/producer-balance-store';
import { uidOf } from '../../../platform/access';
import { checkRecentSignIn } from '../../../platform/auth/recent-sign-in';
import { transact, type Change } from '../../../platform/change';
import { actorIdOf } from '../../../platform/context';
import { queueMail } from '../../../platform/mail/queue-mail';
import type { Operation } from '../../../platform/operation';
import { newId } from '../../../platform/random';
import { limitRate } from '../../../platform/rate-limit';
import { ownsAddress } from '../open-portal';
import { aboutProducer, loadProducer } from '../producer-store';

async function setAccount(
  change: Change,
  producerId: string,
  { holderName, taxId, cbu, note }: PayoutAccount & { note?: string },
): Promise<void> {
  const producer = await loadProducer(change, producerId);
  if (producer.rates.length === 0)
    throw new Refusal('conflict', 'La cuenta se indica una vez aprobada la solicitud.');
  const problem = taxIdProblem(producer, taxId);
  if (problem) throw invalidField('taxId', problem);
  const account = { holderName, taxId, cbu };
  const { account: previous, due } = await loadBalance(change, producerId);
  if (isDeepStrictEqual(account, previous)) return;

  const enteredBy = actorIdOf(change.context);
  await updateBalance(change, producerId, { account, accountEnteredBy: enteredBy });
  for (const statementId of Object.keys(due)) {
    const payoutId = payoutIdOf(payoutSourceOf(producerId, statementId));
    await setPayoutAccount(change, payoutId, account, enteredBy);
  }
  const ending = accountEnding(account);
  change.audit('producer-account-set', null, {
    ...aboutProducer(producer),
    previousAccount: previous && accountEnding(previous),
    account: ending,
    ...(note && { note }),
  });
  await queueMail(change, newId(), producer.email, {
    template: 'producer-account-changed',
    producerId,
    ending,
    isByStaff: enteredBy !== producerId,
  });
}

/** A suspended producer may still be owed, so this does not ask for the portal's role. */
export const setProducerAccount: Operation<'setProducerAccount'> = {
  access: 'any-producer',
  async run(context, account) {
    const uid = uidOf(context);
    checkRecentSignIn(context);
    if (!(await ownsAddress(context, uid)))
      throw new Refusal('forbidden', 'Confirme su correo antes de indicar una cuenta.');
    await limitRate(context, 'producerAccountsByUser', uid);
    await transact(context, (change) => setAccount(change, uid, account));
    return null;
  },
};

/** For a producer who cannot sign in. */
export const recordProducerAccount: Operation<'recordProducerAccount'> = {
  access: 'money.manage',
  async run(context, input) {
    checkRecentSignIn(context);
    await transact(context, (change) => setAccount(change, input.producerId, input));
    return null;
  },
};
