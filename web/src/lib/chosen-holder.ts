// Whose account this tab asks for. Each tab has its own, so two people can be open side by side.
import { HOLDER_PARAMETER } from '@cobijo/domain/shared/site-routes';
import { useLayoutEffect } from 'react';
import { useSearchParams } from 'react-router-dom';
import { keepDraft, readDraft } from './drafts';

const DRAFT = 'holder';

/** Where storage is blocked, the next screen must still be the same person's. */
let unstored = '';

const stored = () => readDraft(DRAFT, { id: '' }).id;

function remember(id: string) {
  keepDraft(DRAFT, { id });
  unstored = stored() === id ? '' : id;
}

/** The holder whom the address names, or else the last one that it named. Signing out forgets it. */
export function useChosenHolder(): string | null {
  const named = useSearchParams()[0].get(HOLDER_PARAMETER);
  useLayoutEffect(() => {
    if (named) remember(named);
  }, [named]);
  return named || unstored || stored() || null;
}
