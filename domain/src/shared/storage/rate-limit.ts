import type { Stored } from './stored';

/** `rateLimits/{hash of the limit, the caller and the window}`: the calls made in one window. */
export interface RateLimitCounter extends Stored {
  calls: number;
  /** A timestamp, which only the TTL policy reads. */
  expiresAt: unknown;
}
