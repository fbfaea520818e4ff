import { DELETE, personalData, withField } from '../../shared/personal-data/declaration';
import { NOTE_KIND_NAMES, noteCollections, type FollowUp, type Note } from './records';

const { notes, followUps } = noteCollections;

// A member gets what was written about them, but not which of the staff wrote it.
export const notePersonalData = {
  notes: personalData<Note>({
    find: ({ id }) => [withField(notes, 'memberId', id)],
    erase: DELETE,
    download: {
      key: 'notes',
      title: 'Notas y llamadas',
      contents: ({ at, kind, text }) => ({ at, kind: NOTE_KIND_NAMES[kind], text }),
      dateOf: ({ at }) => at,
    },
  }),
  followUps: personalData<FollowUp>({
    find: ({ id }) => [withField(followUps, 'memberId', id)],
    erase: DELETE,
    download: {
      key: 'followUps',
      title: 'Seguimientos pendientes',
      contents: ({ subject, dueOn, createdAt }) => ({ subject, dueOn, createdAt }),
      dateOf: ({ createdAt }) => createdAt,
    },
  }),
};
