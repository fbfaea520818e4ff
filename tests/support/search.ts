import type { Stage } from '@cobijo/dev/stage/stage';
import type { TransferStatus } from '@cobijo/domain/billing/transfers/records';
import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { peopleFound } from '@cobijo/domain/people/members/people-found';
import { fullName } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { list } from '@cobijo/functions/platform/store';

const PAGE = 50;

/** Whom the staff's search finds. */
export async function namesFound({ services }: Stage, typed: string) {
  const terms = searchTermsOf(typed);
  const members = [
    ...(await list(services, queries.members({ terms }), PAGE)),
    ...(await list(services, queries.householdsMatching(terms), PAGE)),
  ];
  return peopleFound(members, terms).map(({ member, relative }) => fullName(relative ?? member));
}

export async function transfersFound({ services }: Stage, typed: string, status: TransferStatus) {
  const found = await list(
    services,
    queries.transfersMatching(searchTermsOf(typed), [status]),
    PAGE,
  );
  return found.map(({ id }) => id);
}
