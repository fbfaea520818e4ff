import { FAMILY } from '@cobijo/domain/catalogue/policy';
import { admissionRefusal } from '@cobijo/domain/cover/family/admission';
import { RELATION_NAMES } from '@cobijo/domain/people/members/relative';
import { relativeFormSchema } from '@cobijo/domain/cover/family/operations';
import { ArrowRight } from 'lucide-react';
import type { InferType } from 'yup';
import { useMember } from '@/lib/session/session';
import { readUnsavedAnswers } from '@/lib/unsaved-answers';
import { useToday } from '@/lib/use-today';
import { Card } from '@/ui/card';
import { KeepUnsavedAnswers } from '@/shared/cover/declarations/unsaved-guard';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { RelativeFields } from '@/shared/cover/relative-fields';
import { DniPhoto } from '@/shared/identity/dni-photo';

export type NewRelative = InferType<ReturnType<typeof relativeFormSchema>>;

const BLANK = {
  relation: '',
  firstName: '',
  lastName: '',
  cuil: '',
  birthDate: '',
  phone: '',
  isTotallyDisabled: false,
  isUnmarried: false,
  hasConsent: false,
};

const RELATION_OPTIONS = [
  {
    value: 'partner',
    label: RELATION_NAMES.partner,
    description: 'Dentro de la edad de ingreso de su plan.',
  },
  {
    value: 'child',
    label: RELATION_NAMES.child,
    description: `Menor de ${FAMILY.childAgeLimit} años, o con incapacidad total.`,
  },
];

export function RelativeForm({ onDone }: { onDone: (relative: NewRelative) => void }) {
  const member = useMember();
  const today = useToday();
  const schema = relativeFormSchema(today);
  const memoryName = `${member.id}:relative`;

  /** The server's own check, made now so that nobody answers a declaration in vain. */
  async function check(values: typeof BLANK) {
    const relative = await schema.validate(values);
    const refusal = admissionRefusal(member, relative, today);
    if (refusal) throw refusal;
    onDone(relative);
  }

  return (
    <Card>
      <Form
        initialValues={{
          ...BLANK,
          ...(readUnsavedAnswers(memoryName) as typeof BLANK | undefined),
        }}
        schema={schema}
        onSubmit={check}
      >
        {({ values }) => (
          <>
            <KeepUnsavedAnswers name={memoryName} />
            <RadioCardsField name="relation" label="Vínculo" options={RELATION_OPTIONS} />
            <DniPhoto />
            <RelativeFields asksDisability={values.relation === 'child'} />
            {values.relation === 'child' && (
              <CheckboxField name="isUnmarried" label="Es soltero o soltera" />
            )}
            <CheckboxField
              name="hasConsent"
              label="Tengo su consentimiento, o soy su representante legal, para dar sus datos personales y de salud"
            />
            <FormError />
            <SubmitButton size="lg" block iconAfter={ArrowRight}>
              Seguir con la declaración
            </SubmitButton>
          </>
        )}
      </Form>
    </Card>
  );
}
