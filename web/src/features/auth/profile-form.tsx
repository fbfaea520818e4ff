import { profileSchema } from '@cobijo/domain/people/members/profile-schema';
import type { Member } from '@cobijo/domain/people/members/records';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { useFormikContext } from 'formik';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { referringProducer } from '@/lib/browser-memory';
import { callOperation } from '@/lib/call-operation';
import { dropDraft, keepDraft, readDraft } from '@/lib/drafts';
import { paths } from '@/lib/paths';
import { useToday } from '@/lib/use-today';
import { Card } from '@/ui/card';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { ConsentField, ProfileFields } from './profile-fields';
import {
  BLANK_PROFILE,
  isIdentityLocked,
  profileValuesOf,
  type ProfileValues,
} from './profile-values';

const DRAFT = 'profile';

function restore(member: Member | null): ProfileValues {
  const { healthConsent, ...saved } = member
    ? profileValuesOf(member)
    : { ...BLANK_PROFILE, producerDni: referringProducer.get() ?? '', healthConsent: false };
  return { ...readDraft(DRAFT, saved), healthConsent };
}

/** Keeps unsaved changes through a reload. Leaving the screen gives them up. */
function DraftKeeper() {
  const { values, dirty } = useFormikContext<ProfileValues>();
  useEffect(() => {
    const { healthConsent, ...typed } = values;
    if (dirty) keepDraft(DRAFT, typed);
  }, [values, dirty]);
  useEffect(() => () => dropDraft(DRAFT), []);
  return null;
}

function SaveButton({ label }: { label: string }) {
  const { isSubmitting, isValidating } = useFormikContext();
  return (
    <SubmitButton size="lg" block>
      {isSubmitting && !isValidating ? 'Subiendo datos...' : label}
    </SubmitButton>
  );
}

interface ProfileFormProps {
  member: Member | null;
  submitLabel: string;
  onSaved?: () => void;
}

export function ProfileForm({ member, submitLabel, onSaved }: ProfileFormProps) {
  const today = useToday();
  const [initialValues] = useState(() => restore(member));
  const schema = profileSchema(today);

  async function save(values: ProfileValues) {
    await callOperation('saveProfile', parseInput(schema, values));
    toast('Datos actualizados', 'success');
    onSaved?.();
  }

  return (
    <Card>
      {isIdentityLocked(member) && (
        <Notice>
          Su nombre, CUIL, fecha de nacimiento y productor quedan fijos con el primer pago. Para
          cambiarlos, <Link to={paths.ownRequests}>pida una corrección</Link>.
        </Notice>
      )}
      <Form initialValues={initialValues} schema={schema} onSubmit={save}>
        <DraftKeeper />
        <ProfileFields today={today} member={member} />
        {!initialValues.healthConsent && <ConsentField />}
        <FormError title="Error al subir datos" />
        <SaveButton label={submitLabel} />
      </Form>
    </Card>
  );
}
