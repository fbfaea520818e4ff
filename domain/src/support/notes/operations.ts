import { object } from 'yup';
import { addMonths, readDay, type Day } from '../../shared/calendar/days';
import { editedFields } from '../../shared/schema/edits';
import { day, id, noInput, oneOf, optionalText, REQUIRED, text } from '../../shared/schema/fields';
import { WRITTEN_KINDS, type StaffName } from './records';

const MAX_NOTE_LENGTH = 1000;
const MAX_SUBJECT_LENGTH = 120;

const dueDay = (today: Day) =>
  day()
    .required(REQUIRED)
    .test('within a year', (value, { createError }) => {
      if (!value || !readDay(value).ok) return true;
      if (value < today) return createError({ message: 'Elija hoy o un día posterior' });
      return (
        value <= addMonths(today, 12) ||
        createError({ message: 'Elija un día de los próximos 12 meses' })
      );
    });

const followUpFields = (today: Day) => ({
  subject: text(MAX_SUBJECT_LENGTH),
  assigneeId: id(),
  dueOn: dueDay(today),
});

export const noteSchemas = {
  addNote: () =>
    object({
      requestId: id(),
      memberId: id(),
      kind: oneOf(WRITTEN_KINDS),
      text: text(MAX_NOTE_LENGTH),
    }),
  removeNote: () => object({ noteId: id() }),
  listAssignees: noInput,
  addFollowUp: (today: Day) =>
    object({ requestId: id(), memberId: id(), ...followUpFields(today) }),
  changeFollowUp: (today: Day) =>
    object({ followUpId: id(), ...followUpFields(today), editedFields: editedFields() }),
  completeFollowUp: () => object({ followUpId: id(), outcome: optionalText(MAX_NOTE_LENGTH) }),
};

export interface NoteResults {
  addNote: null;
  removeNote: null;
  listAssignees: StaffName[];
  addFollowUp: null;
  changeFollowUp: null;
  completeFollowUp: null;
}
