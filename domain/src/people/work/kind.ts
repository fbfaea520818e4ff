import type { Day, Instant } from '../../shared/calendar/days';
import type { QueryShape } from '../../shared/storage/query-shape';
import type { Stored } from '../../shared/storage/stored';
import type { Permission } from '../staff/permissions';

/** What a record asks of staff. It is copied to the queue, so it must hold no health fact. */
export interface Work {
  /** Such as "Reintegro". Without it, the kind's name for one. */
  title?: string;
  memberId?: string | null;
  /** Whom or what it is about. Without it, the member's name. */
  subject?: string | null;
  detail: string;
  /** When it began to wait. */
  since: Instant;
  /** Only where a rule or a person has set one. */
  dueOn?: Day | null;
  /** It is this person's alone, for as long as they hold the kind's permission. */
  assigneeId?: string | null;
  /** The address of the screen that settles it. */
  place: string;
}

export interface WorkKind<Doc> {
  /** As in "1 transferencia por revisar" and "3 transferencias por revisar". */
  names: readonly [one: string, many: string];
  permission: Permission;
  /** Finds every record that has this work, in a top-level collection. It may find others too. */
  waiting: QueryShape<Doc>;
  /** Null when the record asks for nothing. */
  workOf: (record: Doc) => Work | null;
}

/** Declares a kind of work. The record's type is checked here, and forgotten by the list. */
export const workKind = <Doc extends Stored>(kind: WorkKind<Doc>) =>
  kind as unknown as WorkKind<Stored>;
