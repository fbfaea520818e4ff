// How a topic says what one of its collections holds about a member. The erasure and the download
// find records by the same searches, so neither can know of a record that the other does not.
import type { Instant } from '../calendar/days';
import type { Collection, Path } from '../storage/collection';
import type { FieldPath } from '../storage/field-path';

/** What a record that stays shows in place of the name. */
export const ERASED_NAME = 'Cuenta eliminada';

/** What a member's records are found by. */
export interface Person {
  id: string;
  email: string;
  emailHash: string;
  /** Empty for a member who was imported without one. */
  cuil: string;
  /** Null once the member is deleted, so only a `DELETE_WITH_MEMBER` rule can go by it. */
  producerId: string | null;
}

export type Search<Doc> =
  | { kind: 'path'; path: Path<Doc> }
  | { kind: 'all'; collection: Collection<Doc> }
  | { kind: 'field'; collection: Collection<Doc>; field: string; value: string }
  | { kind: 'through'; search: Search<unknown>; pathOf: (found: unknown) => Path<Doc> | null };

export const atPath = <Doc>(path: Path<Doc>): Search<Doc> => ({ kind: 'path', path });

/** For a collection beneath the member's own record. */
export const allOf = <Doc>(collection: Collection<Doc>): Search<Doc> => ({
  kind: 'all',
  collection,
});

/** An empty value finds nothing. */
export const withField = <Doc>(
  collection: Collection<Doc>,
  field: NoInfer<FieldPath<Doc>>,
  value: string,
): Search<Doc> => ({ kind: 'field', collection, field, value });

/** The records that others lead to. Those must be kept, or a repeated erasure would lose its way. */
export const through = <Found, Doc>(
  search: Search<Found>,
  pathOf: (found: Found) => Path<Doc> | null,
): Search<Doc> => ({ kind: 'through', search, pathOf: (found) => pathOf(found as Found) });

export const DELETE = 'delete';
/** In the very transaction that begins the erasure. Only for records found by `atPath`. */
export const DELETE_WITH_MEMBER = 'delete-with-member';

/** The fields to overwrite, `DELETE`, or a reason to keep this one record as it is. */
export type Revision<Doc> = Partial<Doc> | typeof DELETE | { keptBecause: string };

/** A file in Storage, with the name that it has in the download. */
export interface FileToDownload {
  name: string;
  path: string;
}

export interface DownloadRule<Doc> {
  /** Its key in `datos.json`, which must not change once released. */
  key: string;
  /** What the summary calls these records, in Spanish. */
  title: string;
  /** What the member gets of a record: no secret and nobody else's data. Null leaves it out. */
  contents: (record: Doc, person: Person) => object | null;
  /** The key holds the one record, and not a list. */
  isSingle?: true;
  /** The latest goes first. */
  dateOf?: (record: Doc) => string;
  /** A line of the summary. Without it, the summary only counts the records. */
  summaryLine?: (record: Doc) => string;
  file?: (record: Doc, person: Person) => FileToDownload | FileToDownload[] | null;
}

/** Some records of a member's, what an erasure does to them, and what the download has of them. */
export interface PersonalDataRule<Doc> {
  find: (person: Person) => Search<Doc>[];
  /** Narrows what the searches find, by what a query cannot ask. */
  only?: (record: Doc, person: Person) => boolean;
  /** It is repeated when an erasure was cut short, so it must do no harm the second time. */
  erase:
    | typeof DELETE
    | typeof DELETE_WITH_MEMBER
    | { keptBecause: string }
    | ((record: Doc, person: Person, now: Instant) => Revision<Doc>);
  /** Folders in Storage that an erasure empties. */
  folders?: (person: Person) => string[];
  /** A file that only its record leads to. An erasure that deletes the record deletes it first. */
  ownFile?: (record: Doc) => string;
  download: DownloadRule<Doc> | { withheldBecause: string };
}

/** Records that may mention a member and are not theirs. They are neither erased nor handed out. */
interface LeftAlone {
  leftAloneBecause: string;
}

type Rules<Doc> = [PersonalDataRule<Doc>, ...(PersonalDataRule<Doc> | LeftAlone)[]];

/** What every collection must say. */
export type CollectionRules<Doc> = Rules<Doc> | { nothingPersonalBecause: string };

/** Declares a collection that holds something of members', with a rule for each way in which it does. */
export const personalData = <Doc>(...rules: Rules<Doc>) => rules;
