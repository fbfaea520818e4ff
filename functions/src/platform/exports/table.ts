import type { Snapshot } from '@cobijo/domain/registry/exports/records';
import type { TableName, TableParams } from '@cobijo/domain/registry/exports/tables';
import type { Column, ExportFormat } from '@cobijo/domain/shared/tables/columns';
import { checkAccess, type Access } from '../access';
import type { Change } from '../change';
import type { Context } from '../context';

interface SourcePage<Row> {
  /** The rows of each record. They stay together, and are sorted by the first. */
  groups: Row[][];
  /** How many records were read for them. */
  read: number;
  /** Gives the pages after this one. */
  cursor: string;
}

/** Where a table's rows come from. `row-sources.ts` makes them. */
export interface RowSource<Row> {
  count: (context: Context) => Promise<number>;
  pages: (
    context: Context,
    snapshot: Snapshot,
    cursor?: string,
  ) => AsyncIterable<SourcePage<Row>> | Iterable<SourcePage<Row>>;
}

interface Exported {
  format: ExportFormat;
  /** The records that gave at least one row. */
  records: number;
  rows: number;
}

export interface Table<Row = unknown> {
  /** What its user and the audit log call it. It names no member. */
  title: string;
  /** Without its extension. Ours, never a user's text, so it is safe in a header. */
  fileName: string;
  /** Up to 25 characters, with none of `[]:*?/\`. */
  sheet: string;
  columns: Column<Row>[];
  /** Read one after another. */
  sources: RowSource<Row>[];
  /** Texts to order by, as a Spanish reader would. Without it, rows stay in the order read. */
  sortBy?: (row: Row) => string[];
  /** Called once the file is made, and before it is handed over. */
  audit: (change: Change, exported: Exported) => void;
}

/** Checks a table against the type of its rows, which nothing else needs to know. */
export const tableOf = <Row>(table: Table<Row>) => table as unknown as Table;

export interface TableExport<Name extends TableName> {
  /** Asked at the start, and again at each download. A function refuses by throwing. */
  access: Access | ((context: Context, params: TableParams<Name>) => Promise<unknown>);
  /** A job calls it again whenever it resumes, so it must write nothing and load no long list. */
  open: (context: Context, params: TableParams<Name>) => Table | Promise<Table>;
}

/** What a topic must implement, given the tables that it declares. */
export type TableExports<Schemas> = { [Name in keyof Schemas & TableName]: TableExport<Name> };

export async function checkTableAccess<Name extends TableName>(
  context: Context,
  { access }: TableExport<Name>,
  params: TableParams<Name>,
): Promise<void> {
  await (typeof access === 'function' ? access(context, params) : checkAccess(context, access));
}
