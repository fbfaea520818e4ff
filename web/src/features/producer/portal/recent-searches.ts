// They name clients, so they last as long as the tab and leave with the session, like a draft.
import { fold } from '@cobijo/domain/shared/identifiers/search-keys';
import { useSyncExternalStore } from 'react';
import { keepDraft, readDraft } from '@/lib/drafts';

export const SEARCH_PARAMETER = 'buscar';
const KEPT = 5;

const listeners = new Set<() => void>();

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

const draftOf = (producerId: string) => `searches-${producerId}`;
const stored = (producerId: string) => readDraft(draftOf(producerId), { lines: '' }).lines;
const split = (lines: string) => lines.split('\n').filter(Boolean);

/** It replaces any that it continues, which was only a pause in the typing. */
export function rememberSearch(producerId: string, text: string) {
  const others = split(stored(producerId)).filter((each) => !fold(text).startsWith(fold(each)));
  keepDraft(draftOf(producerId), { lines: [text, ...others].slice(0, KEPT).join('\n') });
  for (const listener of listeners) listener();
}

/** Newest first. */
export const useRecentSearches = (producerId: string) =>
  split(useSyncExternalStore(subscribe, () => stored(producerId)));
