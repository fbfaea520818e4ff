import type { Quote } from '../../billing/orders/quote';
import type { BuyerBilling, PlanChoice } from '../../catalogue/prices';
import type { Instant } from '../../shared/calendar/days';
import type { StoredFile } from '../../shared/files/stored-file';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

export interface ShortLived extends Stored {
  /** In real time. Firestore removes the record some while later, so every use checks this. */
  endsAt: Instant;
  /** The same moment as a timestamp, which only the TTL policy reads. */
  expiresAt: unknown;
}

/** `legacyTokens/{the token's hash}` */
export interface LegacyToken extends ShortLived {
  uid: string;
  /** Of the login as Auth had it then. A new password or e-mail gives another. */
  loginStamp: string;
  /** The hash of the signature that opens this login's certificate. */
  signatureHash: string;
  /** Set for the token of an admin's pending row: the one member whom its `update` may name. */
  onlyFor: string | null;
}

/** `legacyUploads/{the ticket's hash}`: a declaration handed in before there is an account. */
export interface LegacyUpload extends ShortLived {
  file: StoredFile;
  claimedBy: string | null;
}

/** A checkout for someone with no account, which becomes their order when they have one. */
export interface CheckoutOffer {
  orderId: string;
  choice: PlanChoice<BuyerBilling>;
  quote: Quote;
  url: string;
}

/** `legacyCheckouts/{the e-mail's hash}` */
export interface LegacyCheckouts extends ShortLived {
  /** Newest first. */
  offers: CheckoutOffer[];
}

export const previousApiCollections = {
  legacyTokens: collection<LegacyToken>('legacyTokens'),
  legacyUploads: collection<LegacyUpload>('legacyUploads'),
  legacyCheckouts: collection<LegacyCheckouts>('legacyCheckouts'),
};
