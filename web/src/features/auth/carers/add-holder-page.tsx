import { entryAgeProblem } from '@cobijo/domain/catalogue/eligibility';
import type { BuyerBilling, PlanChoice } from '@cobijo/domain/catalogue/prices';
import { carerSchemas } from '@cobijo/domain/people/carers/operations';
import { carerProblem } from '@cobijo/domain/people/carers/rules';
import { routeFor } from '@cobijo/domain/shared/site-routes';
import { parseInput } from '@cobijo/domain/shared/schema/parse';
import { useFormikContext } from 'formik';
import { X } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { callFor } from '@/lib/acting-for';
import { planChoice, referringProducer, useRemembered } from '@/lib/browser-memory';
import { callOperation } from '@/lib/call-operation';
import { dropDraft, keepDraft, readDraft } from '@/lib/drafts';
import { paths } from '@/lib/paths';
import { useOwnMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { EMAIL_INPUT } from '@/shared/auth/email-input';
import { PurchaseProgress } from '@/shared/billing/purchase-progress';
import { ButtonLink } from '@/ui/button';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { Page, PageHeading } from '@/ui/page';
import { Loading } from '@/ui/states';
import { FormPart } from '../form-part';
import { ProducerField } from '../producer-field';
import { ConsentField, ProfileFields } from '../profile-fields';
import { BLANK_PROFILE } from '../profile-values';

const TITLE = 'Un plan para otra persona';
const DRAFT = 'new-holder';
const BLANK = { ...BLANK_PROFILE, contactEmail: '', capacity: '' };

const CAPACITY_OPTIONS = [
  { value: 'consent', label: 'Con su consentimiento' },
  { value: 'representative', label: 'Como su representante legal' },
];

type Values = typeof BLANK & { healthConsent: boolean };
type Choice = PlanChoice<BuyerBilling>;

function DraftKeeper() {
  const { values } = useFormikContext<Values>();
  useEffect(() => {
    const { healthConsent, ...typed } = values;
    keepDraft(DRAFT, typed);
  }, [values]);
  return null;
}

function HolderForm({ choice, onAdded }: { choice: Choice | null; onAdded: (id: string) => void }) {
  const today = useToday();
  const schema = carerSchemas.addHolder(today);
  const last = useRef<{ content: string; requestId: string }>(null);
  const [initialValues] = useState<Values>(() => ({
    ...readDraft(DRAFT, { ...BLANK, producerDni: referringProducer.get() ?? '' }),
    healthConsent: false,
  }));

  async function submit(values: Values) {
    // The same values go with the same id, so a retry after a lost answer finds its holder.
    const content = JSON.stringify(values);
    if (last.current?.content !== content)
      last.current = { content, requestId: crypto.randomUUID() };
    const input = parseInput(schema, { ...values, ...choice, requestId: last.current.requestId });
    // The plan may have been picked with the buyer's own age in mind. The payment step asks again.
    if (entryAgeProblem(input.planId, input.birthDate, today)) input.planId = null;
    const { holderId } = await callFor(undefined, () => callOperation('addHolder', input));
    dropDraft(DRAFT);
    planChoice.clear();
    onAdded(holderId);
  }

  return (
    <Form initialValues={initialValues} schema={schema.omit(['requestId'])} onSubmit={submit}>
      <DraftKeeper />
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

const exit = (
  <ButtonLink to={paths.people} variant="ghost" size="sm" icon={X}>
    Salir
  </ButtonLink>
);

export function AddHolderPage() {
  const own = useOwnMember();
  const today = useToday();
  const picked = useRemembered(planChoice);
  const choice = (useLocation().state as Choice | null) ?? picked;
  const [addedId, setAddedId] = useState<string>();
  // As it was on arrival, since the fifth person would otherwise take the form away as it is sent.
  const [problem] = useState(() => carerProblem(own, today));
  // The session opens a holder only once the user's own record lists them.
  if (addedId && own.caresFor?.includes(addedId))
    return <Navigate to={routeFor(addedId, paths.payment)} replace />;
  return (
    <Page title={TITLE} actions={exit}>
      <PurchaseProgress step="details" />
      <PageHeading
        title={TITLE}
        lead="La póliza queda a nombre de esa persona, y usted la administra desde esta cuenta. No hace falta que tenga correo."
      />
      {problem && <Notice tone="warning">{problem}</Notice>}
      {!problem && (addedId ? <Loading /> : <HolderForm choice={choice} onAdded={setAddedId} />)}
    </Page>
  );
}
