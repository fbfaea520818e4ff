// Reading only the recent end of a list whose order the provider does not state.
import type { Day } from '../../shared/calendar/days';
import type { Instalment } from './instalments';

export interface InstalmentPage {
  instalments: Instalment[];
  total: number;
}

function orderOf(page: Instalment[]): 'oldest-first' | 'newest-first' | null {
  const steps = page.slice(1).map(({ id }, index) => Number(id) - Number(page[index]?.id));
  if (steps.length === 0) return null;
  if (steps.every((step) => step > 0)) return 'oldest-first';
  return steps.every((step) => step < 0) ? 'newest-first' : null;
}

/** Pages from the newest instalment back to the one of a day. With no day or no order, all of them. */
export async function readBackTo(
  day: Day | null,
  fetchPage: (offset: number) => Promise<InstalmentPage>,
): Promise<Instalment[]> {
  const { instalments: first, total } = await fetchPage(0);
  const size = first.length;
  if (size === 0 || size >= total) return first;
  const order = orderOf(first);
  const found = new Map<string, Instalment>();
  for (let done = 0; done < total; done += size) {
    const offset = order === 'oldest-first' ? Math.max(0, total - done - size) : done;
    const page = offset === 0 ? first : (await fetchPage(offset)).instalments;
    for (const each of page) found.set(each.id, each);
    if (order && day && page.some(({ debitOn }) => debitOn && debitOn <= day)) break;
  }
  return [...found.values()];
}
