import type { Day } from '../shared/calendar/days';
import { isLeaving } from './ending';
import { stateOn } from './standing';
import { isCovered, STATE_NAMES } from './states';
import type { Membership, MembershipState } from './types';

export type ShownState = MembershipState | 'leaving';

export const SHOWN_STATE_NAMES: Record<ShownState, string> = {
  ...STATE_NAMES,
  leaving: 'Con fecha de baja',
};

/** For a badge. Someone who is leaving owes nothing, so their last days must not read as grace. */
export function shownStateOn(
  membership: Pick<Membership, 'term' | 'inReview'>,
  day: Day,
): ShownState {
  const state = stateOn(membership, day);
  return isCovered(state) && isLeaving(membership.term) ? 'leaving' : state;
}
