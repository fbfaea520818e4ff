import { fullName } from '@cobijo/domain/people/members/records';
import type { AuditAction, AuditPayloadArgument } from '@cobijo/domain/registry/audit/events';
import { collections } from '@cobijo/domain/registry/collections';
import type { AuditDetails } from '@cobijo/domain/registry/audit/records';
import type { Instant } from '@cobijo/domain/shared/calendar/days';
import type { Collection, Path } from '@cobijo/domain/shared/storage/collection';
import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import type { Stored } from '@cobijo/domain/shared/storage/stored';
import type { Transaction } from 'firebase-admin/firestore';
import { signalActivity } from './activity';
import { actorIdOf, type Context } from './context';
import { addSums, asIncrements, type Sums } from './increments';
import { newId } from './random';
import { stored, toQuery } from './store';
import { followInQueue } from './work-items';

type Write = { kind: 'set' | 'create'; record: Stored } | { kind: 'delete'; record: null };

/**
 * One transaction. Firestore wants every read before any write, so writes wait here until the end
 * and steps can be combined in any order. `get` sees those waiting writes; `list` does not.
 */
export class Change {
  readonly at: Instant;
  /** Whether admins' screens must count again. Any audited change says so. */
  movesTotals = false;
  private readonly writes = new Map<string, Write>();
  private readonly reads = new Map<string, unknown>();
  private readonly listed = new Map<string, unknown>();
  private readonly additions = new Map<string, { fields: Stored; sums: Sums }>();
  private readonly lastSteps = new Map<string, () => Promise<void>>();

  constructor(
    readonly context: Context,
    private readonly transaction: Transaction,
  ) {
    this.at = context.now().toISOString();
  }

  get today() {
    return this.context.today;
  }

  async get<Doc>(path: Path<Doc>): Promise<Doc | null> {
    const written = this.writes.get(path);
    if (written) return written.record as Doc | null;
    if (!this.reads.has(path)) {
      this.reads.set(path, (await this.transaction.get(this.context.db.doc(path))).data() ?? null);
    }
    return this.reads.get(path) as Doc | null;
  }

  /** Reads several records in one round trip, so that `get` need not wait for each. */
  async prefetch(paths: string[]): Promise<void> {
    const unread = paths.filter((path) => !this.reads.has(path) && !this.writes.has(path));
    if (unread.length === 0) return;
    const docs = await this.transaction.getAll(...unread.map((path) => this.context.db.doc(path)));
    for (const doc of docs) this.reads.set(doc.ref.path, doc.data() ?? null);
  }

  async list<Doc>(shape: QueryShape<Doc>): Promise<Doc[]> {
    const { docs } = await this.transaction.get(toQuery(this.context.db, shape));
    for (const doc of docs) this.listed.set(doc.ref.path, doc.data());
    return docs.map((doc) => doc.data() as Doc);
  }

  /** A long list, a page at a time. Nothing of it is remembered. */
  async *pages<Doc>(shape: QueryShape<Doc>, size = 500): AsyncGenerator<Doc[]> {
    const query = toQuery(this.context.db, shape).limit(size);
    let { docs } = await this.transaction.get(query);
    while (docs.length > 0) {
      yield docs.map((doc) => doc.data() as Doc);
      if (docs.length < size) return;
      ({ docs } = await this.transaction.get(query.startAfter(docs.at(-1))));
    }
  }

  set<Doc extends Stored>(collection: Collection<Doc>, record: NoInfer<Doc>): void {
    this.writes.set(collection.doc(record.id), { kind: 'set', record });
  }

  /** Fails the whole transaction if the record exists. For records that never change. */
  create<Doc extends Stored>(collection: Collection<Doc>, record: NoInfer<Doc>): void {
    this.writes.set(collection.doc(record.id), { kind: 'create', record });
  }

  /** Adds to a record's numbers without reading it, so that it is locked only as it is written. */
  add<Doc extends Stored>(
    collection: Collection<Doc>,
    fields: Stored & Partial<NoInfer<Doc>>,
    sums: Partial<NoInfer<Doc>>,
  ): void {
    const path = collection.doc(fields.id);
    this.additions.set(path, { fields, sums: addSums(this.additions.get(path)?.sums ?? {}, sums) });
  }

  /** Runs `step` once for each `key`, when all other work is done and its records are final. */
  lastly(key: string, step: () => Promise<void>): void {
    this.lastSteps.set(key, step);
  }

  async runLastSteps(): Promise<void> {
    for (const step of this.lastSteps.values()) await step();
  }

  delete(path: string): void {
    this.writes.set(path, { kind: 'delete', record: null });
  }

  audit<Action extends AuditAction>(
    action: Action,
    memberId: string | null,
    ...[details]: AuditPayloadArgument<NoInfer<Action>>
  ): void {
    this.log(actorIdOf(this.context), action, memberId, details ?? {});
  }

  /** For what time did by itself, whoever's transaction is the first to store it. */
  auditAsSystem<Action extends AuditAction>(
    action: Action,
    memberId: string | null,
    ...[details]: AuditPayloadArgument<NoInfer<Action>>
  ): void {
    this.log('system', action, memberId, details ?? {});
  }

  private log(
    actorId: string,
    action: AuditAction,
    memberId: string | null,
    details: AuditDetails,
  ) {
    const member = memberId ? this.known(collections.members.doc(memberId)) : null;
    const isByCarer = actorId !== 'system' && this.context.holderId !== undefined;
    this.movesTotals = true;
    this.create(collections.audit, {
      ...stored(newId()),
      at: this.at,
      day: this.today,
      actorId,
      ...(isByCarer && { isByCarer }),
      action,
      memberId,
      ...(member && { memberName: fullName(member) }),
      details,
    });
  }

  /** A record that this change has already read or written. It reads, and so locks, nothing more. */
  known<Doc>(path: Path<Doc>): Doc | null {
    const written = this.writes.get(path);
    return (written ? written.record : (this.reads.get(path) ?? null)) as Doc | null;
  }

  /** Adds what the waiting writes do to the staff's queue. */
  async updateQueue(): Promise<void> {
    for (const [path, { kind, record }] of this.writes) {
      const read = this.reads.has(path) ? this.reads.get(path) : this.listed.get(path);
      const before = kind === 'create' ? null : (read as Stored | null | undefined);
      if (await followInQueue(this, path, before, record)) this.movesTotals = true;
    }
  }

  flush(): void {
    for (const [path, write] of this.writes) {
      const doc = this.context.db.doc(path);
      if (write.kind === 'delete') this.transaction.delete(doc);
      else if (write.kind === 'create') this.transaction.create(doc, write.record);
      else this.transaction.set(doc, write.record);
    }
    for (const [path, { fields, sums }] of this.additions) {
      const added = { ...fields, ...asIncrements(sums) };
      this.transaction.set(this.context.db.doc(path), added, { merge: true });
    }
  }
}

const MAX_ATTEMPTS = 10;
const ABORTED = 10;

/** The emulator words a lost lock in a way that the SDK, unlike Firestore's own, does not retry. */
function retryIfClosed(error: unknown): never {
  const isClosed =
    error instanceof Error && error.message.includes('Transaction is invalid or closed');
  throw isClosed ? Object.assign(error, { code: ABORTED }) : error;
}

/** `work` is run again on contention, so it must touch nothing outside its `Change`. */
export async function transact<Result>(
  context: Context,
  work: (change: Change) => Promise<Result>,
): Promise<Result> {
  const { result, movesTotals } = await context.db.runTransaction(
    async (transaction) => {
      const change = new Change(context, transaction);
      const result = await work(change).catch(retryIfClosed);
      await change.runLastSteps().catch(retryIfClosed);
      await change.updateQueue().catch(retryIfClosed);
      change.flush();
      return { result, movesTotals: change.movesTotals };
    },
    { maxAttempts: MAX_ATTEMPTS },
  );
  if (movesTotals && !context.isInJob) await signalActivity(context);
  return result;
}
