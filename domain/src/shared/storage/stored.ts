/** Raised only along with a migration: see docs/data.md. */
export const SCHEMA_VERSION = 1;

export interface Stored {
  /** The same as the document's id. */
  id: string;
  /** The version under which it was created or last migrated. */
  schemaVersion: number;
}
