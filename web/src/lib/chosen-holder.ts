// Whose account this tab asks for. Each tab has its own, so two people can be open side by side.
import { HOLDER_PARAMETER } from '@cobijo/domain/shared/site-routes';
import { useLayoutEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { keepDraft, readDraft } from './drafts';

const DRAFT = 'holder';

/** The holder whom the address names, or else the last one that it named. Signing out forgets it. */
export function useChosenHolder(): string | null {
  const named = useSearchParams()[0].get(HOLDER_PARAMETER);
  useLayoutEffect(() => {
    if (named) keepDraft(DRAFT, { id: named });
  }, [named]);
  return named || readDraft(DRAFT, { id: '' }).id || null;
}
