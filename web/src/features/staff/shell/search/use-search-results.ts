import { searchTermsOf } from '@cobijo/domain/people/members/member-search';
import { peopleFound, type PersonFound } from '@cobijo/domain/people/members/people-found';
import { queries } from '@cobijo/domain/registry/queries';
import type { MemberRequest } from '@cobijo/domain/rights/requests/records';
import { readTrackingCode } from '@cobijo/domain/shared/identifiers/codes';
import { useEffect, useState } from 'react';
import { dataOf, type Live } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMay } from '@/lib/session/use-may';

const PAUSE_MS = 200;
const MEMBERS_READ = 6;

export type SearchResult = PersonFound | { request: MemberRequest };

export interface SearchResults {
  results: SearchResult[];
  hasMore: boolean;
  /** A tracking code was typed by someone who may not list requests. */
  isCodeWithheld: boolean;
}

function useAfterPause(text: string): string {
  const [settled, setSettled] = useState(text);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);
  return settled;
}

/** It is loading from the key press on, so that Enter never takes an earlier text's result. */
export function useSearchResults(typed: string): Live<SearchResults> {
  const text = useAfterPause(typed);
  const seesRequests = useMay(['requests.handle', 'money.manage']);
  const terms = searchTermsOf(text);
  const code = readTrackingCode(text);
  const hasTerms = terms.length > 0;
  const holders = useLiveList(hasTerms ? queries.members({ terms }) : null, MEMBERS_READ);
  const households = useLiveList(hasTerms ? queries.householdsMatching(terms) : null, MEMBERS_READ);
  const requests = useLiveList(code && seesRequests ? queries.requestsWithCode(code) : null, 1);

  if (text !== typed) return { status: 'loading' };
  for (const list of [holders, households, requests]) if (list.status !== 'ready') return list;
  const pages = [dataOf(holders), dataOf(households)];
  const members = pages.flatMap((page) => page?.rows ?? []);
  const coded = dataOf(requests)?.rows.map((request) => ({ request })) ?? [];
  return {
    status: 'ready',
    data: {
      results: [...coded, ...peopleFound(members, terms)],
      hasMore: pages.some((page) => page?.next),
      isCodeWithheld: code !== null && !seesRequests,
    },
  };
}
