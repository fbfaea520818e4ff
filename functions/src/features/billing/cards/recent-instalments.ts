import { readBackTo } from '@cobijo/domain/billing/cards/instalment-pages';
import { collections } from '@cobijo/domain/registry/collections';
import type { Context } from '../../../platform/context';
import { fetchInstalmentPage } from '../../../platform/mercadopago/gateway';
import { read } from '../../../platform/store';

/**
 * A subscription's instalments from the last one that we know of, or all if we know of none, and
 * the payments that it has already found in our books.
 */
export async function recentInstalments(context: Context, id: string) {
  const known = await read(context, collections.subscriptions.doc(id));
  const listed = await readBackTo(known?.lastInstalment?.debitOn ?? null, (offset) =>
    fetchInstalmentPage(context, { preapproval_id: id }, offset),
  );
  return { listed, alreadyBooked: known?.booked ?? [] };
}
