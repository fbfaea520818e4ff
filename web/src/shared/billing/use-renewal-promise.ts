import { renewalPromise } from '@cobijo/domain/billing/orders/renewal-promise';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useLedgerToReplay } from './use-ledger';
import { usePrices } from './use-prices';

/** What the member's plain renewal costs and does. Null with nothing to ask, undefined until known. */
export function useRenewalPromise() {
  const member = useMember();
  const today = useToday();
  const prices = usePrices();
  const ledger = useLedgerToReplay(member);
  if (prices.status !== 'ready') return undefined;
  return renewalPromise(member, prices.prices.list, today, ledger);
}
