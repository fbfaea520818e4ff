import { mayActFor, onlyCares } from '@cobijo/domain/people/members/care';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { useLayoutEffect, useState } from 'react';
import { setActingFor } from '../acting-for';
import { privateDrafts } from '../memory-drafts';
import { forgetUnsavedAnswers } from '../unsaved-answers';
import { dataOf } from '../live/live';
import { useLiveRecord } from '../live/use-live-record';

/**
 * The record of the holder whom a customer has open, if that is someone else. It follows their own
 * record's list, so a removal takes the holder off the screen at once.
 */
export function useHolderOnScreen(own: Member | null, chosen: string | null) {
  // Fixed at first sight, or a change to the list would swap one person for another on screen.
  const [usual, setUsual] = useState<string>();
  if (own && !usual) setUsual((onlyCares(own) && own.caresFor?.[0]) || own.id);
  const wanted = chosen ?? usual;
  const holderId = own && wanted !== own.id ? wanted : undefined;
  const isListed = !!holderId && !!own?.caresFor?.includes(holderId);
  const live = useLiveRecord(isListed ? collections.members.doc(holderId) : null);
  const holder = dataOf(live) ?? null;
  const isAllowed = isListed && !(own && holder && !mayActFor(own.id, holder));
  const lacksAccess = !!holderId && !isAllowed;

  useLayoutEffect(() => {
    setActingFor(holderId);
    return () => setActingFor(undefined);
  }, [holderId]);
  useLayoutEffect(() => {
    if (!lacksAccess) return;
    privateDrafts.dropAll();
    forgetUnsavedAnswers();
  }, [lacksAccess]);

  return { live, isActing: !!holderId, lacksAccess, holder: lacksAccess ? null : holder };
}
