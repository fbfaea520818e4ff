import { renewalPromise } from '@cobijo/domain/billing/orders/renewal-promise';
import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { loadPriceList } from '../../../core/stores/price-list';
import type { Context } from '../../../platform/context';
import { list } from '../../../platform/store';

/** What an e-mail sent today may ask a member for, and promise in return. */
export async function readRenewalPromise(context: Context, member: Member) {
  const [prices, ledger] = await Promise.all([
    loadPriceList(context),
    list(context, queries.ledgerOf(member.id), member.ledgerIds.length + 1),
  ]);
  return renewalPromise(member, prices, context.today, ledger);
}
