import { searchTermsOf } from '../people/members/member-search';
import { readCuil, dniOf } from '../shared/identifiers/cuil';

/** What to look for among clients. A row holds no CUIL, so one is looked up by its DNI. */
export const insuredTermsOf = (typed: string) =>
  searchTermsOf(typed).map((term) => (readCuil(term).ok ? dniOf(term) : term));

/** The last term alone, which in a full name is the surname: producers are few. */
export const producerKeyOf = (typed: string) => searchTermsOf(typed).at(-1);
