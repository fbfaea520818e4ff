import { leadNote } from '@cobijo/domain/producers/proposals/operations';
import { StickyNote } from 'lucide-react';
import { useState } from 'react';
import { object } from 'yup';
import { Button } from '@/ui/button';
import { TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';

const schema = object({ note: leadNote() });

export const NoteField = () => (
  <TextAreaField
    name="note"
    label="Nota"
    optional
    rows={2}
    hint="No anote datos de salud. El cliente la ve solo si pide una copia de sus datos."
  />
);

interface NoteButtonProps {
  name: string;
  note: string;
  onSave: (note: string) => Promise<unknown>;
}

export function NoteButton({ name, note, onSave }: NoteButtonProps) {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button
        variant="ghost"
        size="sm"
        icon={StickyNote}
        aria-label={`Nota sobre ${name}`}
        onClick={() => setOpen(true)}
      >
        Nota
      </Button>
      {isOpen && (
        <FormDialog
          title={`Sobre ${name}`}
          initialValues={{ note }}
          schema={schema}
          submitLabel="Guardar"
          onSubmit={(values) => onSave(values.note)}
          successMessage="Nota guardada"
          onClose={() => setOpen(false)}
        >
          <NoteField />
        </FormDialog>
      )}
    </>
  );
}
