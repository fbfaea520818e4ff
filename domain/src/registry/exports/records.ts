import type { Day, Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';
import type { ExportFormat } from '../../shared/tables/columns';
import type { TableName } from './tables';

/** A file in the job's folder in Storage, named by its hash. */
export interface StoredPiece {
  sha256: string;
  size: number;
}

/** A moment of the database, as Firestore stamps it. */
export interface Snapshot {
  seconds: number;
  nanoseconds: number;
}

/** What has been read and is safe in Storage. */
export interface Checkpoint {
  snapshot: Snapshot;
  /** Where reading goes on. Null once it has ended. */
  cursor: string | null;
  read: number;
  /** Each holds some rows, in the file's order. */
  batches: StoredPiece[];
}

/** `exports/{id}`: a large export, from when it is asked for until it expires. */
export interface ExportJob extends Stored {
  table: TableName;
  /** As JSON. An erasure removes them, since a search may name someone. */
  params: string | null;
  format: ExportFormat;
  title: string;
  fileName: string;
  requestedBy: string;
  requestedAt: Instant;
  /** The day that the table speaks of, however long the job takes. */
  day: Day;
  /** `withdrawn` follows an erasure. */
  status: 'running' | 'ready' | 'failed' | 'cancelled' | 'withdrawn';
  /** How many records it expects to read. */
  size: number;
  /** From 0 to 1. */
  progress: number;
  /** While it runs, when another worker may take it over. Afterwards, when it expires. */
  dueAt: Instant;
  /** The one worker that may write to it. */
  workerId: string | null;
  /** Workers that have taken it since its last checkpoint. */
  attempts: number;
  checkpoint: Checkpoint | null;
  /** Set when its snapshot grew too old and it began again, which it does only once. */
  hasStartedOver?: boolean;
  /** Joined in order, they are the file. */
  parts: StoredPiece[];
  rows: number;
  /** Why it failed, for its user. */
  problem?: string;
  downloadedAt?: Instant;
}

export const exportCollections = { exportJobs: collection<ExportJob>('exports') };
