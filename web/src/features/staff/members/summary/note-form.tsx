import { noteSchemas } from '@cobijo/domain/support/notes/operations';
import { NOTE_KIND_NAMES, WRITTEN_KINDS } from '@cobijo/domain/support/notes/records';
import { useFormikContext } from 'formik';
import { useEffect, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { dropDraft, keepDraft, readDraft } from '@/lib/drafts';
import { SelectField, TextAreaField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { toast } from '@/ui/toast';
import { NO_HEALTH_HINT } from './no-health-hint';
import styles from './summary.module.css';

const KINDS = WRITTEN_KINDS.map((value) => ({ value, label: NOTE_KIND_NAMES[value] }));
const BLANK = { kind: 'call-in', text: '' };

/** A note is written during the call, between one tab and another. */
function KeepDraft({ name }: { name: string }) {
  const { kind, text } = useFormikContext<typeof BLANK>().values;
  useEffect(() => (text ? keepDraft(name, { kind, text }) : dropDraft(name)), [name, kind, text]);
  return null;
}

export function NoteForm({ memberId }: { memberId: string }) {
  const draft = `note-${memberId}`;
  const fresh = (typed: typeof BLANK) => ({ ...typed, memberId, requestId: crypto.randomUUID() });
  const [initialValues] = useState(() => fresh(readDraft(draft, BLANK)));
  return (
    <Form
      initialValues={initialValues}
      schema={noteSchemas.addNote()}
      onSubmit={async (values, { resetForm }) => {
        await callOperation('addNote', noteSchemas.addNote().cast(values));
        dropDraft(draft);
        resetForm({ values: fresh(BLANK) });
        toast('Nota guardada', 'success');
      }}
    >
      <KeepDraft name={draft} />
      <TextAreaField name="text" label="Qué se habló" rows={2} hint={NO_HEALTH_HINT} />
      <FormError />
      <div className={styles.noteKind}>
        <SelectField name="kind" label="Tipo de nota" hideLabel options={KINDS} />
        <SubmitButton>Anotar</SubmitButton>
      </div>
    </Form>
  );
}
