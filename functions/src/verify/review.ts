import type { QueryShape } from '@cobijo/domain/shared/storage/query-shape';
import { isDeepStrictEqual } from 'node:util';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { Collection } from '@cobijo/domain/shared/storage/collection';
import { SCHEMA_VERSION, type Stored } from '@cobijo/domain/shared/storage/stored';
import type { Change } from '../platform/change';

/** It names records and fields, and never what they hold. */
export interface Finding {
  path: string;
  problem: string;
  remedy: 'repairable' | 'repaired' | 'needs a person';
}

/** Looks at every record of a collection. A migration is one of these too: see docs/data.md. */
export interface Check<Doc extends Stored = Stored> {
  from: Collection<Doc>;
  /** `from` stands for the collection of that name beneath any record. */
  isBeneath?: boolean;
  idPrefix?: string;
  /** Looks only at the records of this query. */
  only?: QueryShape<Doc>;
  /** It books what the journal lacks, so a record that it cannot follow leaves the journal short. */
  feedsJournal?: boolean;
  /** Reads through `review.change`, and writes nothing. `parentId` is the record above, if any. */
  inspect(review: Review, record: Doc, parentId: string): Promise<void>;
}

type Write = () => void | Promise<void>;

function differingFields(actual: object, expected: object): string[] {
  const [ours, theirs] = [new Map(Object.entries(actual)), new Map(Object.entries(expected))];
  return [...new Set([...ours.keys(), ...theirs.keys()])]
    .filter((field) => !isDeepStrictEqual(ours.get(field), theirs.get(field)))
    .sort();
}

/** What is found wrong with one record and those derived from it, and the writes that would mend it. */
export class Review {
  readonly findings: Finding[] = [];
  private readonly writes: Write[] = [];
  /** For the audit entry. */
  memberId: string | null = null;

  constructor(readonly change: Change) {}

  /** Something that cannot be worked out again. */
  fault(path: string, problem: string): void {
    this.findings.push({ path, problem, remedy: 'needs a person' });
  }

  /** An older checkout must never "repair" what a newer release has written. */
  understands(path: string, { schemaVersion }: Stored): boolean {
    const isKnown = schemaVersion <= SCHEMA_VERSION;
    if (!isKnown) this.fault(path, 'has a schemaVersion that this code does not know');
    return isKnown;
  }

  async expect<Doc extends Stored>(from: Collection<Doc>, record: Doc): Promise<void> {
    const path = from.doc(record.id);
    const actual = await this.change.get(path);
    if (actual && !this.understands(path, actual)) return;
    const fields = actual && differingFields(actual, record);
    if (fields?.length === 0) return;
    this.plan(path, fields ? `differs in ${fields.join(', ')}` : 'is missing', () => {
      this.change.set(from, record);
    });
  }

  /**
   * Expects whatever one of the product's own writers would store on a day, so that a field derived
   * there is checked with nothing added here.
   */
  async expectAsSaved(today: Day, save: (change: Change) => void): Promise<void> {
    const saved = new Map<string, [Collection<Stored>, Stored]>();
    const set = (from: Collection<Stored>, record: Stored) =>
      saved.set(from.doc(record.id), [from, record]);
    save(Object.create(this.change, { today: { value: today }, set: { value: set } }) as Change);
    for (const [from, record] of saved.values()) await this.expect(from, record);
  }

  expectGone(path: string, problem: string): void {
    this.plan(path, problem, () => this.change.delete(path));
  }

  /** For what is mended by adding to it. `mend` writes through this review's change. */
  expectAdded(path: string, problem: string, mend: () => Promise<void>): void {
    this.plan(path, problem, mend);
  }

  /** For what is outside Firestore, and so outside the transaction: `mend` must be safe to repeat. */
  expectOfLogin(path: string, problem: string, mend: () => Promise<void>): void {
    this.plan(path, problem, mend);
  }

  /** Adds the writes to the change, with their audit entry. */
  async repair(): Promise<void> {
    const mended = this.findings.filter(({ remedy }) => remedy === 'repairable');
    if (mended.length === 0) return;
    for (const write of this.writes) await write();
    for (const finding of mended) finding.remedy = 'repaired';
    const records = mended.map(({ path, problem }) => `${path} ${problem}`).join('; ');
    this.change.audit('books-repaired', this.memberId, { records });
  }

  private plan(path: string, problem: string, write: Write): void {
    if (path.startsWith(`${collections.ledger.path}/`))
      throw new Error('The ledger is never rewritten');
    this.findings.push({ path, problem, remedy: 'repairable' });
    this.writes.push(write);
  }
}
