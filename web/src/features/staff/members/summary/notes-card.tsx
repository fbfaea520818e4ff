import type { Member } from '@cobijo/domain/people/members/records';
import { queries } from '@cobijo/domain/registry/queries';
import { formatInstant } from '@cobijo/domain/shared/calendar/format';
import { NOTE_KIND_NAMES, type Note } from '@cobijo/domain/support/notes/records';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useLiveList } from '@/lib/live/use-live-list';
import { useMay } from '@/lib/session/use-may';
import { Permitted } from '@/shared/staff/permitted';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { FormDialog } from '@/ui/form/form-dialog';
import { PagedRows, Row } from '../cards/paged-rows';
import { NoteForm } from './note-form';
import styles from './summary.module.css';
import { useOwnId } from './use-own-id';

const NOTES_PER_PAGE = 4;

const RemoveDialog = ({ note, onClose }: { note: Note; onClose: () => void }) => (
  <FormDialog
    title="Borrar la nota"
    initialValues={{ noteId: note.id }}
    submitLabel="Borrar"
    isDestructive
    successMessage="Nota borrada"
    onSubmit={(values) => callOperation('removeNote', values)}
    onClose={onClose}
  >
    <p className={styles.quoted}>«{note.text}»</p>
    <p>No se puede deshacer. La auditoría dirá quién la borró, pero no qué decía.</p>
  </FormDialog>
);

export function NotesCard({ member }: { member: Member }) {
  const notes = useLiveList(queries.notesOf(member.id), NOTES_PER_PAGE);
  const [ownId, mayRemoveAny] = [useOwnId(), useMay('members.erase')];
  // Kept here because the row leaves the list before the answer arrives.
  const [removing, setRemoving] = useState<Note | null>(null);
  return (
    <Card title="Notas y llamadas">
      <Permitted to="notes.write">
        <NoteForm memberId={member.id} />
      </Permitted>
      <PagedRows live={notes} empty="Todavía no hay ninguna.">
        {(note) => (
          <>
            <Row
              title={NOTE_KIND_NAMES[note.kind]}
              detail={`${formatInstant(note.at)} · ${note.author.email}`}
            >
              {note.kind !== 'send' && (mayRemoveAny || note.author.id === ownId) && (
                <Button
                  variant="ghost"
                  size="sm"
                  aria-label={`Borrar la nota del ${formatInstant(note.at)}`}
                  onClick={() => setRemoving(note)}
                >
                  Borrar
                </Button>
              )}
            </Row>
            <p className={styles.note}>{note.text}</p>
          </>
        )}
      </PagedRows>
      {removing && <RemoveDialog note={removing} onClose={() => setRemoving(null)} />}
    </Card>
  );
}
