import type { Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `erasures/{memberId}`: all that says that a member once existed. */
export interface Erasure extends Stored {
  requestId: string;
  startedAt: Instant;
  finishedAt: Instant | null;
  /** What the remaining records are found by. Null once finished. */
  traces: { email: string; cuil: string; contactEmail?: string } | null;
  /** The last e-mail, which is removed from the outbox once it has gone. */
  farewellId: string | null;
}

export const erasureCollections = {
  erasures: collection<Erasure>('erasures'),
};
