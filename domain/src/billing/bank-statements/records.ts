import type { Day, Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';
import type { HoldReason } from '../ledger/hold-reasons';
import type { Layout } from './layout';
import type { Credit, MatchedMember, StatementOutcome } from './types';

/** `statementRows/{fingerprint}`: a bank credit that has been dealt with, so it never counts again. */
export interface StatementRow extends Stored {
  credit: Credit;
  /** The credit's reference as `referenceKeyOf` gives it. Rows of release 1.0.0 have none. */
  referenceKey?: string | null;
  outcome: StatementOutcome;
  holder: MatchedMember | null;
  /** The id of its ledger entry or held payment. No two rows have the same. */
  paymentId: string | null;
  /** Set when the money could not be credited. */
  holdReason: HoldReason | null;
  settledAt: Instant;
  /** The business day, which the demo clock moves. Rows of release 1.0.0 have none. */
  settledOn?: Day;
}

/** `statementLayouts/{hash of the signature}`: the columns of a bank's file, as an admin named them. */
export interface StatementLayout extends Stored, Layout {
  savedAt: Instant;
}

export const bankStatementCollections = {
  statementRows: collection<StatementRow>('statementRows'),
  statementLayouts: collection<StatementLayout>('statementLayouts'),
};
