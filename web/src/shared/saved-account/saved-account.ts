import type { InsuredCardData } from '@cobijo/domain/cover/verification/insured-cards';
import type { MembershipState } from '@cobijo/domain/membership/types';
import type { Instant } from '@cobijo/domain/shared/calendar/days';
import { isRecord, signedInHint, slot, useRemembered } from '@/lib/browser-memory';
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
  uid: string;
  /** When the server last told this, already worded so that drawing it loads no time zone. */
  asOf: string;
  greeting: string;
  headline: { title: string; detail: string };
  state: MembershipState;
  plan: string;
  facts: { term: string; value: string }[];
  /** The holder's first. */
  cards: SavedCard[];
}

export const savedAccount = slot(
  'saved-account',
  (stored): stored is SavedAccount => isRecord(stored) && stored.format === FORMAT,
);

/** The saved account, if it belongs to the login that this browser last had. */
export function useSavedAccount(): SavedAccount | null {
  const saved = useRemembered(savedAccount);
  const login = useRemembered(signedInHint);
  return saved && saved.uid === login?.uid ? saved : null;
}

export function forgetSavedAccount(): Promise<void> {
  savedAccount.clear();
  return removeOfflineWorker();
}
