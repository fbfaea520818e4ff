import { outdatesDeclaration } from '@cobijo/domain/cover/declarations/outdated';
import { isOwnUid } from '@cobijo/domain/people/auth/own-login';
import { profileSchema } from '@cobijo/domain/people/members/profile-schema';
import type { Member } from '@cobijo/domain/people/members/records';
import { readDay } from '@cobijo/domain/shared/calendar/days';
import { fieldsEdited } from '@cobijo/domain/shared/schema/edits';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { useFormikContext, type FormikHelpers } from 'formik';
import { useEffect, useState } from 'react';
import { Link } from 'react-router-dom';
import { actingFor } from '@/lib/acting-for';
import { referringProducer } from '@/lib/browser-memory';
import { callOperation } from '@/lib/call-operation';
import { dropDraft, keepDraft, readDraft } from '@/lib/drafts';
import { asRefusal } from '@/lib/failures';
import { auth } from '@/lib/firebase/auth';
import { paths } from '@/lib/paths';
import { useCarer } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { CaptchaField } from '@/shared/auth/captcha-field';
import { Card } from '@/ui/card';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { AdviserField, ConsentField, ProfileFields } from './profile-fields';
import {
  BLANK_PROFILE,
  isIdentityLocked,
  profileValuesOf,
  type ProfileValues,
} from './profile-values';

const draftName = () => `profile${actingFor() ?? ''}`;

const savedValuesOf = (member: Member | null): ProfileValues =>
  member
    ? profileValuesOf(member)
    : { ...BLANK_PROFILE, producerDni: referringProducer.get() ?? '', healthConsent: false };

const withDraft = ({ healthConsent, ...saved }: ProfileValues): ProfileValues => ({
  ...readDraft(draftName(), saved),
  healthConsent,
});

/** Keeps unsaved changes, and no other field, through a reload. Leaving the screen gives them up. */
function DraftKeeper({ opened }: { opened: ProfileValues }) {
  const { values } = useFormikContext<ProfileValues>();
  const [name] = useState(draftName);
  useEffect(() => {
    const edited = fieldsEdited(opened, values).filter((field) => field !== 'healthConsent');
    if (edited.length === 0) dropDraft(name);
    else keepDraft(name, Object.fromEntries(edited.map((field) => [field, values[field]])));
  }, [name, opened, values]);
  useEffect(() => () => dropDraft(name), [name]);
  return null;
}

function DeclarationWarning({ member }: { member: Member }) {
  const { values } = useFormikContext<ProfileValues>();
  const birthDate = readDay(values.birthDate);
  if (!birthDate.ok || isIdentityLocked(member)) return null;
  const identity = { ...values, cuil: values.cuil.replace(/\D/g, ''), birthDate: birthDate.value };
  if (!outdatesDeclaration(member, identity)) return null;
  return (
    <Notice tone="warning" title="Va a necesitar una nueva declaración jurada">
      La que presentó lleva el nombre, el CUIL y la fecha de nacimiento anteriores. Si ya abrió un
      enlace de pago, no lo use: le daremos otro.
    </Notice>
  );
}

function SaveButton({ label }: { label: string }) {
  const { isSubmitting, isValidating } = useFormikContext();
  return (
    <SubmitButton size="lg" block>
      {isSubmitting && !isValidating ? 'Subiendo datos...' : label}
    </SubmitButton>
  );
}

type Values = ProfileValues & { captchaToken: string };

interface ProfileFormProps {
  member: Member | null;
  submitLabel: string;
  onSaved?: () => void;
}

export function ProfileForm({ member, submitLabel, onSaved }: ProfileFormProps) {
  const today = useToday();
  const [opened] = useState(() => savedValuesOf(member));
  const [initialValues] = useState(() => ({ ...withDraft(opened), captchaToken: '' }));
  const needsCaptcha = !member && !isOwnUid(auth.currentUser?.uid ?? '');
  const isForAnother = useCarer() !== null;
  const schema = profileSchema(today);

  async function save({ captchaToken, ...values }: Values, form: FormikHelpers<Values>) {
    const editedFields = fieldsEdited(opened, values);
    const input = { ...parseInput(schema, values), editedFields, captchaToken };
    try {
      await callOperation('saveProfile', input);
    } catch (error) {
      // A token works once.
      await form.setFieldValue('captchaToken', '', false);
      const { code, message, fields } = asRefusal(error);
      // The captcha has no input to put a message beside, so its message goes above the button.
      const { captchaToken: unplaced, ...placed } = fields;
      throw new Refusal(code, message, placed);
    }
    toast('Datos actualizados', 'success');
    onSaved?.();
  }

  return (
    <>
      {isIdentityLocked(member) && (
        <Notice>
          Su nombre, CUIL, fecha de nacimiento y productor quedan fijos con el primer pago. Para
          cambiarlos, <Link to={paths.ownRequests}>pida una corrección</Link>.
        </Notice>
      )}
      <Form initialValues={initialValues} schema={schema} onSubmit={save}>
        <DraftKeeper opened={opened} />
        <ProfileFields member={member} isForAnother={isForAnother} />
        <Card>
          <AdviserField member={member} />
          {!initialValues.healthConsent && <ConsentField isForAnother={isForAnother} />}
          {member && <DeclarationWarning member={member} />}
          {needsCaptcha && <CaptchaField />}
          <FormError title="Error al subir datos" />
          <SaveButton label={submitLabel} />
        </Card>
      </Form>
    </>
  );
}
