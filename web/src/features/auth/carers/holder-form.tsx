import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import type { BuyerBilling, PlanChoice } from '@cobijo/domain/catalogue/prices';
import { carerSchemas } from '@cobijo/domain/people/carers/operations';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { useFormikContext } from 'formik';
import { useEffect, useState } from 'react';
import { callFor } from '@/lib/acting-for';
import { planChoice, referringProducer } from '@/lib/browser-memory';
import { callOperation } from '@/lib/call-operation';
import { dropDraft, keepDraft, readDraft } from '@/lib/drafts';
import { useRequestId } from '@/lib/use-request-id';
import { useToday } from '@/lib/use-today';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Muted } from '@/ui/layout';
import { FormPart } from '../form-part';
import { ProducerField } from '../producer-field';
import { ConsentField, ProfileFields } from '../profile-fields';
import { BLANK_PROFILE } from '../profile-values';
import { draftOf, type Prefill } from '../registration-values';

const DRAFT = 'new-holder';
const BLANK = { ...BLANK_PROFILE, contactEmail: '', capacity: '' };

const CAPACITY_OPTIONS = [
  { value: 'consent', label: 'Con su consentimiento' },
  { value: 'representative', label: 'Como su representante legal' },
];

type Values = typeof BLANK & { healthConsent: boolean };
export type Choice = PlanChoice<BuyerBilling>;

function DraftKeeper({ draft }: { draft: string }) {
  const { values } = useFormikContext<Values>();
  useEffect(() => {
    const { healthConsent, ...typed } = values;
    keepDraft(draft, typed);
  }, [draft, values]);
  return null;
}

interface HolderFormProps {
  choice: Choice | null;
  prefill?: Prefill;
  onAdded: (id: string) => void;
}

export function HolderForm({ choice, prefill, onAdded }: HolderFormProps) {
  const draft = draftOf(DRAFT, prefill);
  const { email: contactEmail = '', ...proposed } = prefill?.values ?? {};
  const today = useToday();
  const schema = carerSchemas.addHolder(today);
  const requestIdOf = useRequestId();
  const [initialValues] = useState<Values>(() => ({
    ...readDraft(draft, {
      ...BLANK,
      producerDni: referringProducer.get() ?? '',
      ...proposed,
      contactEmail,
    }),
    healthConsent: false,
  }));

  async function submit(values: Values) {
    const input = parseInput(schema, { ...values, ...choice, requestId: requestIdOf(values) });
    // The plan may have been picked with the buyer's own age in mind. The payment step asks again.
    if (entryAgeProblem(input.planId, input.birthDate, today)) input.planId = null;
    const { holderId } = await callFor(undefined, () =>
      prefill
        ? callOperation('addHolderByProposal', { ...input, token: prefill.token })
        : callOperation('addHolder', input),
    );
    dropDraft(draft);
    planChoice.clear();
    onAdded(holderId);
  }

  return (
    <Form initialValues={initialValues} schema={schema.omit(['requestId'])} onSubmit={submit}>
      <DraftKeeper draft={draft} />
      <ProfileFields isForAnother />
      <FormPart number={3} title="Su autorización" fields={['capacity', 'healthConsent']}>
        <RadioCardsField
          name="capacity"
          label="Contrato por esta persona"
          options={CAPACITY_OPTIONS}
        />
        <TextField
          {...EMAIL_INPUT}
          name="contactEmail"
          label="Correo de esta persona"
          optional
          autoComplete="off"
          hint="Los avisos le llegan a usted. Si tiene correo, recibe una copia."
        />
        <ProducerField />
        <ConsentField isForAnother />
        <FormError />
        <SubmitButton size="lg" block>
          Continuar
        </SubmitButton>
        <Muted small>Todavía no paga nada: el próximo paso es su declaración jurada.</Muted>
      </FormPart>
    </Form>
  );
}
