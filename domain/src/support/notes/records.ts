import type { Day, Instant } from '../../shared/calendar/days';
import { collection } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** The kinds that staff choose from. */
export const WRITTEN_KINDS = ['call-in', 'call-out', 'note'] as const;

export type NoteKind = (typeof WRITTEN_KINDS)[number] | 'follow-up' | 'send';

export const NOTE_KIND_NAMES: Record<NoteKind, string> = {
  'call-in': 'Llamada recibida',
  'call-out': 'Llamada hecha',
  note: 'Nota',
  'follow-up': 'Seguimiento hecho',
  send: 'Envío',
};

/** The address is a copy, so that it still names someone who has left the team. */
export interface StaffName {
  id: string;
  email: string;
}

/** `notes/{id}`: a line of a member's contact log. All staff read it, so it holds no health fact. */
export interface Note extends Stored {
  memberId: string;
  kind: NoteKind;
  text: string;
  author: StaffName;
  at: Instant;
}

/** `followUps/{id}`. It lasts while it is open: completing it leaves a note with the same id. */
export interface FollowUp extends Stored {
  memberId: string;
  subject: string;
  dueOn: Day;
  assignee: StaffName;
  createdAt: Instant;
}

export const noteCollections = {
  notes: collection<Note>('notes'),
  followUps: collection<FollowUp>('followUps'),
};
