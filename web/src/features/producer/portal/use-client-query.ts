import { PLAN_IDS } from '@cobijo/domain/catalogue/plans';
import {
  CLIENT_GROUPS,
  type ClientGroup,
  type ClientOrder,
} from '@cobijo/domain/producers/client-filters';
import { insuredTermsOf } from '@cobijo/domain/producers/search';
import { queries } from '@cobijo/domain/registry/queries';
import { dataOf } from '@/lib/live/live';
import { useLiveTotals } from '@/lib/live/use-live-count';
import { useUrlFilters } from '@/lib/use-url-filters';
import { SEARCH_PARAMETER } from './recent-searches';

const GROUPS = Object.keys(CLIENT_GROUPS) as ClientGroup[];

/** A query leaves out rows that lack the field it sorts by, as those of 1.0.0 do until repaired. */
function useNameOrder(producerId: string, isWanted: boolean): ClientOrder | null {
  const orders = ['name', 'sortName'] as const;
  const totals = useLiveTotals(
    orders.map((order) => queries.insuredListed(producerId, {}, order)),
    isWanted || null,
  );
  if (totals.status === 'loading') return null;
  const [all, sortable] = dataOf(totals) ?? [];
  return all !== undefined && all === sortable ? 'sortName' : 'name';
}

/** The list that the address asks for. Its query is null for the moment that choosing one takes. */
export function useClientQuery(producerId: string) {
  const address = useUrlFilters<typeof SEARCH_PARAMETER | 'ver' | 'plan-vigente' | 'orden'>();
  const search = address.get(SEARCH_PARAMETER).trim();
  const group = GROUPS.find((each) => each === address.get('ver'));
  // Someone who has never paid has neither a plan nor a due date.
  const isUnpaid = group === 'sin-pagar';
  const planId = PLAN_IDS.find((each) => !isUnpaid && each === address.get('plan-vigente'));
  const sort = (isUnpaid ? ['nombre'] : ['nombre', 'vencimiento']).find(
    (each) => each === address.get('orden'),
  );
  const byName = useNameOrder(producerId, sort === 'nombre');
  const order = sort === 'nombre' ? byName : sort ? 'chargeDate' : 'registeredAt';
  const states = group && CLIENT_GROUPS[group].states;
  const query = search
    ? queries.insuredMatching(producerId, insuredTermsOf(search))
    : order && queries.insuredListed(producerId, { states, planId }, order);
  return { address, query, search, group, planId, sort, isUnpaid };
}
