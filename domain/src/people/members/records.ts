import type { PlanId } from '../../catalogue/plans';
import type { BuyerBilling, PlanChoice } from '../../catalogue/prices';
import type { CoveredSpans } from '../../membership/covered-spans';
import type { Membership, Term } from '../../membership/types';
import type { Day, Instant, Month } from '../../shared/calendar/days';
import type { Centavos } from '../../shared/money';
import { collection } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';
import type { ClaimSummary } from './claim-summary';
import type { Debit } from './debit';
import type { FamilyFields, Relative } from './relative';

export const GENDERS = ['Male', 'Female', 'Other'] as const;
export type Gender = (typeof GENDERS)[number];
export const GENDER_NAMES: Record<Gender, string> = {
  Male: 'Masculino',
  Female: 'Femenino',
  Other: 'Prefiero no decirlo',
};

export interface Profile {
  firstName: string;
  lastName: string;
  /** 11 digits; empty only for a member brought from elsewhere without one. */
  cuil: string;
  birthDate: Day;
  gender: Gender;
  /** E.164. */
  phone: string;
  country: string;
  city: string;
  address: string;
}

export const fullName = (person: Pick<Profile, 'firstName' | 'lastName'>) =>
  `${person.firstName} ${person.lastName}`;

/** A copy of the producer's public details, since a customer cannot read `producers`. */
export interface ProducerContact {
  id: string;
  dni: string;
  name: string;
  email: string;
  phone: string;
}

/** Whoever runs a holder's policy from their own login. `updateMember` keeps this copy current. */
export interface Carer {
  id: string;
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  since: Day;
}

/** How far a purchase has got, and since when. Their producer sees it. */
export interface SignUpProgress {
  step: 'registered' | 'declared' | 'in-review' | 'paid';
  since: Day;
  /** The term that was over when they accepted a proposal to come back. Absent once they pay. */
  afterTermId?: number;
}

/** `users/{uid}` */
export interface Member extends Stored, Profile, Partial<FamilyFields> {
  /** The address of their login. Empty for a holder whom a carer enrolled, and who has none. */
  email: string;
  /** Where a holder with no login also gets their notices. It opens nothing. */
  contactEmail?: string;
  /** This alone gives access. See `mayActFor`. */
  carer?: Carer | null;
  /** The ids of the holders whose `carer` is this member, oldest first. */
  caresFor?: string[];
  /** They came to buy for someone else. See `onlyCares`. */
  cameToCare?: boolean;
  createdAt: Instant;
  referenceCode: string;
  /** On certificates. It verifies the holder and lists the relatives who are covered. */
  verificationCode: string;
  /** On the holder's card. It verifies them alone. See `issueCards` for a record without it. */
  cardCode?: string;
  healthConsent: { version: string; at: Instant } | null;
  producer: ProducerContact | null;
  /** Oldest first, with a null id for a time without one. A payment made then is still theirs. */
  formerProducers?: { id: string | null; leftOn: Day }[];
  /** The last plan picked, so that a purchase resumes on any device. It grants nothing. */
  choice: PlanChoice<BuyerBilling> | null;
  /** Derived on saving. Null or absent for someone who was imported, or paid before it was kept. */
  signUp?: SignUpProgress | null;
  /**
   * The holder's latest declaration. `termId` is set when it was handed in during that term, and
   * `enteredOn` for someone imported with an entry day and a payment still in review.
   * `isOutdated` is set when the holder's identity changed before it opened a term.
   */
  declaration: {
    id: string;
    declaredOn: Day;
    termId?: number;
    enteredOn?: Day;
    isOutdated?: true;
  } | null;
  /** Set from an admin's asking for a new declaration until it is handed in. */
  declarationRequestedOn: Day | null;
  family: Relative[];
  terms: Term[];
  /** The ids of the member's entries in `payments`, oldest first. `npm run verify` checks them. */
  ledgerIds: string[];
  openOrderId: string | null;
  /** Orders made for a bare e-mail. They stand beside the open order, and neither replaces the other. */
  anonymousOrderIds?: string[];
  /** The latest money credited from the bank, unless it was reversed. */
  lastBankPayment: { amount: Centavos; paidOn: Day } | null;
  /** The latest automatic debit, even if it has stopped. */
  debit: Debit | null;
  /** The sources of the payments that await a verdict, such as `transfer-<id>`. */
  paymentsInReview: string[];
  /** Pending transfers that anyone could have reported. They are shown, and hold nothing back. */
  anonymousTransferIds?: string[];
  /** Card payments in review for an order that anyone could have placed. They hold nothing back. */
  anonymousCardsInReview?: string[];
  /** The status of each claim, oldest first. The claims themselves are health records. */
  claims?: ClaimSummary[];
  membership: Membership;
  /** For filters: the plan in force, or the last one held, and the producer's id. */
  planId: PlanId | null;
  producerId: string | null;
  searchKeys: string[];
  /** What a payer's name on a bank statement is looked up by. */
  nameKey: string;
  /** The keys again, but for the e-mail's: a query can ask for one item of a list, and many of a map. */
  searchWords: Record<string, true>;
  /**
   * The relatives' keys, and phones without their area code. They stand apart because they do not
   * identify the holder: no payment or certificate may be matched by them.
   */
  searchHousehold?: Record<string, true>;
  /** When the reminder job next has something to do, and the key of the last message it queued. */
  reminderDue: DueMark | null;
  lastReminder: string | null;
  /** When the certificate job next has something to do, and the last month that it is done with. */
  certificateDue: DueMark | null;
  certifiedThrough: Month | null;
  /** The `changedAt` of the prices last given notice of. Null while there is no term to tell. */
  pricesSeen: DueMark | null;
  /** The id of the insurer's file for each month that has one. */
  insurerCertificates?: Record<Month, string>;
  /** Derived on saving, for queries: who lacks the insurer's file, and who is covered on a day. */
  monthsLackingUpload?: Month[];
  coveredSpans?: CoveredSpans;
}

/** `reservations/{kind}-{value}`: keeps a value unique without a shared counter. */
export interface Reservation extends Stored {
  memberId: string;
}

/** `emailProposals/{memberId}`: an address that staff asked for, which waits for an owner. */
export interface EmailProposal extends Stored {
  memberId: string;
  email: string;
  note: string;
  proposedBy: { id: string; email: string };
  proposedAt: Instant;
}

export const memberCollections = {
  emailProposals: collection<EmailProposal>('emailProposals'),
  members: collection<Member>('users'),
  reservations: collection<Reservation>('reservations'),
};
