import type { ClosedMonth } from '@cobijo/domain/billing/journal/records';
import type { Context } from '../../platform/context';

/** Work that follows from closing a month. Months go oldest first, and each one's steps in order. */
export interface ClosingStep {
  /** Stored once it is done, so it must not change. */
  name: string;
  /**
   * True once all is done. When `hasTime` says no, it gives false and is called again later, so it
   * keeps its own place. It must be safe to run twice, or twice at once.
   */
  run: (context: Context, closed: ClosedMonth, hasTime: () => boolean) => Promise<boolean>;
}
