import { renewalPromise } from '@cobijo/domain/billing/orders/renewal-promise';
import type { Member } from '@cobijo/domain/people/members/records';
import { loadPriceList } from '../../../core/stores/price-list';
import type { Context } from '../../../platform/context';
import { readLedgerToForesee } from './read-ledger-to-foresee';

export type Renewal = Awaited<ReturnType<typeof readRenewal>>;

/** What an e-mail sent today may ask a member for and promise in return, with the prices behind it. */
export async function readRenewal(context: Context, member: Member) {
  const [prices, ledger] = await Promise.all([
    loadPriceList(context),
    readLedgerToForesee(context, member),
  ]);
  return { prices, promise: renewalPromise(member, prices, context.today, ledger) };
}
