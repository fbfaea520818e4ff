import type { PlanId } from '../../catalogue/plans';
import type { Gender, Profile } from '../../people/members/records';
import type { Day, Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { DueMark } from '../../shared/storage/due-mark';
import type { Stored } from '../../shared/storage/stored';

/** As the seller typed them. Only the name and the birth date are never empty. */
export interface ProposedClient extends Omit<Profile, 'gender' | 'country'> {
  gender: Gender | '';
  email: string;
}

/** `proposals/{id}`. Nothing in it depends on whether the client already has an account. */
export interface Proposal extends Stored {
  /** Null for one of our own, which support follows. */
  producerId: string | null;
  planId: PlanId;
  status: 'sent' | 'opened' | 'accepted' | 'declined';
  since: Day;
  createdAt: Instant;
  /** Empty once accepted. It outlasts a refusal, so that the seller knows whose it was. */
  name: string;
  /** Null once accepted or declined. */
  client: ProposedClient | null;
  /** The seller's own. The link never shows it. */
  note: string;
  /** The link's. It opens only the details above, which the seller already has. */
  secret: string;
  validThrough: Day;
  /** Rises with each new link. */
  revision: number;
  /** Its e-mails, which hold the address and so are deleted with the details. */
  mailIds: string[];
  /** The one account that accepted it. */
  memberId: string | null;
  deleteDue: DueMark;
}

/** What the link shows to whoever holds it. */
export interface ProposalOffer extends Pick<Proposal, 'planId' | 'validThrough'> {
  client: ProposedClient;
  /** Null for one of our own, and while its producer is suspended. */
  producer: { dni: string; name: string } | null;
}

export const proposalCollections = { proposals: collection<Proposal>('proposals') };
