import type { InsuredCardData } from '@cobijo/domain/cover/verification/insured-cards';
import type { MembershipState } from '@cobijo/domain/membership/types';
import type { Instant } from '@cobijo/domain/shared/calendar/days';
import { isRecord, signedInHint, slot, useRemembered } from '@/lib/browser-memory';
import { useChosenHolder } from '@/lib/chosen-holder';
import { removeOfflineWorker } from '@/lib/offline-worker';

/** Raise it when the shape changes, a card's included. A copy of any other is ignored. */
export const FORMAT = 2;

export interface SavedCard extends InsuredCardData {
  /** From when the pharmacy discount applies, in words. */
  discount: string;
  /** When this person's cover ends or resumes, if nothing has happened since it was saved. */
  changesAt: Instant | null;
}

/** Past that moment only the server can tell, since the member may have paid meanwhile. */
export const isOutdated = ({ changesAt }: SavedCard) =>
  changesAt !== null && Date.now() >= Date.parse(changesAt);

/** All that the device keeps of a member. It must never hold a health fact or an amount to pay. */
export interface SavedAccount {
  format: typeof FORMAT;
  /** The holder's id. */
  uid: string;
  /** When the server last told this, already worded so that drawing it loads no time zone. */
  asOf: string;
  greeting: string;
  headline: { title: string; detail: string };
  state: MembershipState;
  /** Covered, with an end date. */
  isLeaving?: true;
  plan: string;
  facts: { term: string; value: string }[];
  /** The holder's first. */
  cards: SavedCard[];
}

export const savedAccount = slot(
  'saved-account',
  (stored): stored is SavedAccount => isRecord(stored) && stored.format === FORMAT,
);

/** The same copy of each person in the user's care whom they have opened on this device. */
export interface SavedPeople {
  format: typeof FORMAT;
  /** The carer's. */
  uid: string;
  /** Whose account opens when none is asked for. */
  usualId: string;
  accounts: SavedAccount[];
}

export const savedPeople = slot(
  'saved-people',
  (stored): stored is SavedPeople =>
    isRecord(stored) && stored.format === FORMAT && Array.isArray(stored.accounts),
);

/** What is saved for the login that this browser last had: their own account first, if it is. */
export function useSavedAccounts() {
  const own = useRemembered(savedAccount);
  const people = useRemembered(savedPeople);
  const uid = useRemembered(signedInHint)?.uid;
  const theirs = people?.uid === uid ? people : null;
  return {
    uid,
    usualId: theirs?.usualId ?? uid,
    isCarer: theirs !== null,
    accounts: [...(own && own.uid === uid ? [own] : []), ...(theirs?.accounts ?? [])],
  };
}

/** The saved account of the holder whom this tab asks for. Nobody else's ever stands in for it. */
export function useSavedAccount(): SavedAccount | null {
  const { usualId, accounts } = useSavedAccounts();
  const wanted = useChosenHolder() ?? usualId;
  return accounts.find(({ uid }) => uid === wanted) ?? null;
}

export function clearSavedAccounts(): void {
  savedAccount.clear();
  savedPeople.clear();
}

export function forgetSavedAccount(): Promise<void> {
  clearSavedAccounts();
  return removeOfflineWorker();
}
