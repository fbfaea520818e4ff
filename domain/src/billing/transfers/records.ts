import type { PlanChoice } from '../../catalogue/prices';
import type { Day, Instant } from '../../shared/calendar/days';
import type { StoredFile } from '../../shared/files/stored-file';
import type { Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';
import type { HoldReason } from '../ledger/hold-reasons';

export const TRANSFER_STATUSES = ['pendiente', 'aprobada', 'rechazada'] as const;
export type TransferStatus = (typeof TRANSFER_STATUSES)[number];

/** `transfers/{id}`: a customer's word that money was sent, and an admin's verdict. */
export interface Transfer extends Stored {
  memberId: string;
  orderId: string;
  status: TransferStatus;
  /** Rises with every change, so a verdict on a stale row is refused. */
  revision: number;
  /** Copied here so that the admin's list needs no further reads. */
  holder: { name: string; email: string; cuil: string; referenceCode: string };
  plan: PlanChoice;
  declarationId: string | null;
  bankReference: string;
  /** The reference as `referenceKeyOf` gives it. Transfers of release 1.0.0 have none. */
  referenceKey?: string | null;
  amount: Centavos;
  /** The order's total, set only when `amount` is another. Approving it then holds the money. */
  expectedAmount?: Centavos;
  /** Reported through the legacy endpoint, which takes anyone's word for the member's e-mail. */
  isAnonymous?: boolean;
  /** The day that the customer gave. */
  claimedPaidOn: Day;
  /** The day that an admin confirmed; the customer's until then. */
  paidOn: Day;
  receipt: (StoredFile & { id: string }) | null;
  reportedOn: Day;
  reportedAt: Instant;
  reviewedAt: Instant | null;
  /** The customer sees it. */
  rejectionReason: string | null;
  approvals: number;
  /** The day of an equal payment that already counts, which may be this same money. */
  twinPaidOn: Day | null;
  /** An admin was warned that its reference had been used, and said that the bank shows two credits. */
  isRepeatConfirmed?: boolean;
  /** Approved from the previous system's screen, which cannot warn, under a reference already used. */
  isReferenceReused?: boolean;
  /** Set while the money is approved as received but could not be credited. */
  holdReason: HoldReason | null;
  /** From `withSearchWords`. A transfer of release 1.0.0 gets them from a repair. */
  searchWords?: Record<string, true>;
}

export const transferCollections = {
  transfers: collection<Transfer>('transfers'),
};
