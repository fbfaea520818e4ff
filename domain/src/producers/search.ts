import { dniOf, readCuil } from '../shared/identifiers/cuil';
import { searchTermsOf } from '../people/members/member-search';
import { queries } from '../registry/queries';

/** The clients that typed text stands for. A row holds no CUIL, so one is looked up by its DNI. */
export function insuredMatching(producerId: string, typed: string) {
  const terms = searchTermsOf(typed).map((term) => (readCuil(term).ok ? dniOf(term) : term));
  if (terms.length > 1) return queries.insuredWithWords(producerId, ...terms);
  // Text with nothing to look for, such as "?", finds nobody.
  return queries.insuredWithKey(producerId, terms[0] ?? '');
}

/** By the last term alone, which in a full name is the surname: producers are few. */
export function producersMatching(typed: string) {
  const key = searchTermsOf(typed).at(-1);
  return key ? queries.producersWithKey(key) : queries.producersByName();
}
