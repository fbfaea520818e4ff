import type { Day, Instant } from '../../shared/calendar/days';
import type { StoredFile } from '../../shared/files/stored-file';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';
import type { SignedAs } from './answers';

/** `users/{uid}/declarations/{id}`. Never changed or removed by a later one. */
export interface Declaration extends Stored, StoredFile {
  /** `holder`, or a relative's id. */
  person: string;
  formVersion: string;
  declaredOn: Day;
  declaredAt: Instant;
  /** Set when it was answered on screen, with No to every question. */
  isAllNo?: true;
  /** Set when a carer handed it in. A PDF that they upload is one that the holder signed. */
  byCarer?: { id: string; signedAs: SignedAs };
}

/** The `formVersion` of the note that stands for a declaration handed in to the previous system. */
export const IMPORTED_FORM = 'imported';

export const declarationCollections = {
  declarations: (memberId: string) => collection<Declaration>(`users/${memberId}/declarations`),
};
