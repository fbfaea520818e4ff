import type { SampleClaim } from '@cobijo/dev/stage/claims';
import type { Customer } from '@cobijo/dev/stage/customer';
import type { StatementRow } from '@cobijo/domain/billing/bank-statements/records';
import type { HeldPayment } from '@cobijo/domain/billing/held-payments/records';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import type { Member } from '@cobijo/domain/people/members/records';
import type { Producer } from '@cobijo/domain/producers/records';
import type { JobName } from '@cobijo/domain/registry/jobs/names';
import type { OperationName } from '@cobijo/domain/registry/operations';
import { runNamedJob } from '@cobijo/functions/entry/jobs/jobs';
import type { Context } from '@cobijo/functions/platform/context';
import type { legacySite } from '../legacy-site';
import type { PrivateSandbox } from '../sandbox';
import type { Dice } from './dice';
import type { BankCredit, Sum, Model, Tariff } from './model';

export interface Buyer {
  name: string;
  customer: Customer;
  tariff: Tariff;
  /** The order on their screen. `asOf` is their ledger's length then, or null once it is spoiled. */
  order: {
    id: string;
    total: number;
    placedOn: string;
    lastDay: string;
    asOf: number | null;
  } | null;
  /** Provider's pages that they have opened, and may come back to long after. */
  checkouts: { url: string; orderId: string }[];
  relatives: { id: string; termId: number; endsOn: string | null }[];
}

/** A claim as its steps saw it go. */
export interface ReportedClaim {
  sample: SampleClaim;
  reportedOn: string;
  isExtended: boolean;
  /** The reference of each payment that treasury was allowed to note. */
  references: Set<string>;
}

/** The product's records, as last read. */
export interface Books {
  members: Member[];
  ledger: LedgerEntry[];
  held: HeldPayment[];
  transfers: Transfer[];
  rows: StatementRow[];
}

export interface World {
  dice: Dice;
  sandbox: PrivateSandbox;
  model: Model;
  admin: { uid: string };
  producer: Producer;
  buyers: [Buyer, ...Buyer[]];
  oldSite: Awaited<ReturnType<typeof legacySite>>;
  /** The reports made so far. `credit` is null for money that was never sent. */
  transfers: { id: string; buyer: Buyer; orderId: string; credit: BankCredit | null }[];
  /** The claims made so far, oldest first. */
  claims: ReportedClaim[];
  /** The sums that this turn's steps are about to enter. */
  claimed: Sum[];
  books: Books;
  /** Several steps are under way, so the outcome of none can be foretold. */
  isRacing: boolean;
  /** How far the mail job's clock is ahead, so that its back-off need not be waited for. */
  mailHoursAhead: number;
}

/** A step with all its choices made. Running it draws nothing, so races do not disturb the dice. */
export interface Step {
  label: string;
  run: () => Promise<unknown>;
}

export interface StepKind {
  weight: number;
  /** It changes no record, so the books need not be read again. */
  isQuiet?: boolean;
  /** It may be one of several steps at once. */
  canRace?: boolean;
  /** Null when there is nothing to do it to. */
  plan: (world: World) => Step | null | Promise<Step | null>;
}

export const todayIn = ({ sandbox }: World) => sandbox.stage.today;

export const NOTE = 'Simulación';

export const asAdmin = <Name extends OperationName>(world: World, name: Name, input: object) =>
  world.sandbox.stage.call(world.admin, name, input);

export const memberOf = ({ books }: World, { customer }: Buyer) =>
  books.members.find(({ id }) => id === customer.uid)!;

export const buyerOf = ({ buyers }: World, { memberId }: { memberId: string }) =>
  buyers.find(({ customer }) => customer.uid === memberId)!;

export const ledgerOf = ({ books }: World, { customer }: Buyer) =>
  books.ledger.filter(({ memberId }) => memberId === customer.uid);

/** Nothing has happened that would excuse holding money paid on that day for that order. */
export function mustCount(world: World, buyer: Buyer, orderId: string, paidOn: string): boolean {
  const { order } = buyer;
  return (
    !world.isRacing &&
    order?.id === orderId &&
    order.asOf === ledgerOf(world, buyer).length &&
    order.placedOn <= paidOn &&
    paidOn <= order.lastDay
  );
}

export class Death extends Error {}

/** A database as a process sees it that dies after so many uses: nothing later gets through. */
export function dyingAfter({ sandbox }: World, uses: number): Pick<Context, 'db'> {
  const db = new Proxy(sandbox.stage.services.db, {
    get(target, name) {
      if (uses-- <= 0) throw new Death('The process died');
      const value = Reflect.get(target, name);
      return typeof value === 'function' ? value.bind(target) : value;
    },
  });
  return { db };
}

export function runJob(world: World, job: JobName, overrides: Partial<Context> = {}) {
  const hoursAhead = job === 'mail' ? world.mailHoursAhead : 0;
  // Two runs at once must agree on the time, or each would take the other's leases for expired.
  if (job === 'mail' && !world.isRacing) world.mailHoursAhead++;
  const now = () => new Date(Date.now() + hoursAhead * 3_600_000);
  return runNamedJob(world.sandbox.stage.context('system', { now, ...overrides }), job);
}
