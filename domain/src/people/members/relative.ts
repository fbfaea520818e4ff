import { dayOf, type Day, type Instant } from '../../shared/calendar/days';

/** Stands for the holder where a relative's id could go. */
export const HOLDER = 'holder';

export const RELATIONS = ['partner', 'child'] as const;
export type Relation = (typeof RELATIONS)[number];
export const RELATION_NAMES: Record<Relation, string> = {
  partner: 'Cónyuge o conviviente',
  child: 'Hijo o hija',
};

export interface RelativeDetails {
  relation: Relation;
  firstName: string;
  lastName: string;
  cuil: string;
  birthDate: Day;
  /** E.164. Staff find the policy by it when this person calls. */
  phone?: string;
  /**
   * Lifts a child's age limit. It is a health fact, so it is here only after `withHealth`, or in a
   * record of release 1.0.0. Saving a member moves it to `familyHealth`.
   */
  isTotallyDisabled?: boolean;
  /** Derived on saving, and only once the policy could run past the limit: see `separateHealth`. */
  staysPastAgeLimit?: true;
}

/** An entry of a member's `family`. Someone who is added again is a new entry. */
export interface Relative extends RelativeDetails {
  id: string;
  /** A relative is insured under one term of the holder, and ends with it. */
  termId: number;
  declarationId: string;
  requestedAt: Instant;
  /** The business day of the request, which follows the demo clock. Read it with `dayRequested`. */
  requestedOn?: Day;
  status: 'pending' | 'approved' | 'rejected';
  /** For the holder to read in their account. A health fact, kept like `isTotallyDisabled`. */
  rejectionReason?: string | null;
  /** The day of approval, from which waiting periods count. */
  enteredOn: Day | null;
  /** On their card, from their approval. It verifies them alone. */
  cardCode?: string;
  /** The first day without cover after a removal. The age limit is worked out, not stored. */
  endsOn: Day | null;
  /** The end by age that the holder has been told of. */
  ageEndTold: Day | null;
}

/** Older requests stored only their instant. */
export const dayRequested = ({ requestedOn, requestedAt }: Relative) =>
  requestedOn ?? dayOf(requestedAt);

/** Derived on saving a member, for queries. */
export interface FamilyFields {
  /** When the oldest request that an admin can decide on was made. */
  familyWaitingSince: Instant | null;
  /** To find the policy that already insures a person. */
  familyCuils: string[];
}
