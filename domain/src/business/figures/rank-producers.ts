import { sumOf, type Centavos } from '../../shared/money';
import type { Tally } from './records';

const TOP_PRODUCERS = 8;

/** By the premiums of their clients, and then by new policies. The rest are added up. */
export function rankProducers(sales: Tally['sales'], takings: ReadonlyMap<string, Centavos>) {
  const ranked = [...new Set([...Object.keys(sales), ...takings.keys()])]
    .map((id) => ({ id, policies: sales[id] ?? 0, premiums: takings.get(id) ?? 0 }))
    .filter(({ policies, premiums }) => policies > 0 || premiums !== 0)
    .sort((a, b) => b.premiums - a.premiums || b.policies - a.policies || a.id.localeCompare(b.id));
  const rest = ranked.slice(TOP_PRODUCERS);
  return {
    top: ranked.slice(0, TOP_PRODUCERS),
    others: {
      count: rest.length,
      policies: sumOf(rest.map(({ policies }) => policies)),
      premiums: sumOf(rest.map(({ premiums }) => premiums)),
    },
  };
}
