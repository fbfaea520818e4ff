import type { PlanChoice } from '../catalogue/prices';
import type { Interval, Membership, Timeline } from '../membership/types';
import type { SharedClaim } from '../people/members/claim-summary';
import type { SignUpProgress } from '../people/members/records';
import type { Day, Instant } from '../shared/calendar/days';
import type { Rate, Centavos } from '../shared/money';
import { collection } from '../shared/storage/collection';
import type { Stored } from '../shared/storage/stored';
import type { EntryKind } from '../billing/journal/records';

export type ProducerStatus = 'pending' | 'approved' | 'rejected' | 'suspended';

/** A portfolio on its way to another producer, or to none. */
interface PortfolioMove {
  /** Empty for none. */
  toDni: string;
  toName: string | null;
  /** How many clients there were when it began. */
  total: number;
  note: string;
}

/** `producers/{uid}` */
export interface Producer extends Stored {
  firstName: string;
  lastName: string;
  email: string;
  phone: string;
  broker: string;
  /** This and the matrícula may be empty until approval. */
  dni: string;
  /** The matrícula in the official register of producers. */
  licence: string;
  status: ProducerStatus;
  /** Why they were rejected or suspended. The producer sees it. */
  statusReason: string | null;
  /** Rises with every change of status, so a verdict on a stale row is refused. */
  revision: number;
  /** The agreed rate, in hundredths of a percent. */
  commissionRate: Rate;
  /** What a payment earns by the day that it was made: the agreed rate, or 0 while suspended. */
  rates: Timeline<Rate>;
  /** Set until the last client has moved. */
  move: PortfolioMove | null;
  searchKeys: string[];
  createdAt: Instant;
}

/** `producers/{uid}/insured/{memberId}`: all that a producer may know of a client. */
export interface InsuredRow extends Stored {
  name: string;
  /** Without capitals or accents. This, `signUp` and `choice` are missing from rows of 1.0.0. */
  sortName?: string;
  signUp?: SignUpProgress;
  /** The plan that they are looking at, until they pay for it. */
  choice?: PlanChoice;
  dni: string;
  email: string;
  phone: string;
  registeredAt: Instant;
  chargeDate: Day | null;
  /** Whom to call about this client, who may have no e-mail. */
  carer?: { name: string; phone: string };
  /** Without the declaration's id or why a term ended. */
  membership: Membership;
  /** The term's ending, if one is set. Such a client is asked for no more money. */
  endsOn: Day | null;
  /** The days of grace and suspension if nothing more is paid, so that a query works on any day. */
  overdue: Interval | null;
  hasDebit: boolean;
  /** Only those that the client chose to share. Absent when there is none. */
  claims?: SharedClaim[];
  searchKeys: string[];
  /** The keys again: a query can ask for one item of a list, and many of a map. */
  searchWords: Record<string, true>;
}

/** `producers/{uid}/commissions/{id}`: what the journal entry with that id earned, or took back. */
export interface CommissionLine extends Stored {
  kind: 'payment' | 'reversal';
  /** Absent from a line of release 1.0.0 that awaits its migration. */
  entryKind?: EntryKind;
  holderName: string;
  plan: PlanChoice | null;
  /** Always in the month that it is booked in: the 1st for a late line. */
  paidOn: Day;
  /** The day on which a late line happened. */
  lateFrom?: Day;
  isMigrated?: true;
  recordedAt: Instant;
  /** This and the commission are negative for a reversal. */
  amount: Centavos;
  rate: Rate;
  commission: Centavos;
}

/** Money that a client paid or got back, as their producer sees it. */
export type ClientPayment = Pick<
  CommissionLine,
  'id' | 'kind' | 'entryKind' | 'plan' | 'paidOn' | 'amount'
> & {
  /** Null when it was made under another producer, or none. */
  commission: Centavos | null;
};

/** `suspensions/{producerId}`: tells a producer's clients, who cannot read `producers`, to turn to us. */
export interface Suspension extends Stored {
  since: Day;
}

export const producerCollections = {
  producers: collection<Producer>('producers'),
  insured: (producerId: string) => collection<InsuredRow>(`producers/${producerId}/insured`),
  commissions: (producerId: string) =>
    collection<CommissionLine>(`producers/${producerId}/commissions`),
  suspensions: collection<Suspension>('suspensions'),
};
