import { ENTRY_REVIEW } from '@cobijo/domain/catalogue/policy';
import { DECISIONS, moveProblem, type Decision } from '@cobijo/domain/cover/underwriting/moves';
import { decideEntrySchema } from '@cobijo/domain/cover/underwriting/operations';
import type { EntryReview } from '@cobijo/domain/cover/underwriting/records';
import { isOfHolder } from '@cobijo/domain/cover/underwriting/review-on';
import type { Member } from '@cobijo/domain/people/members/records';
import { callOperation } from '@/lib/call-operation';
import { EndingAtEntry } from '@/shared/cover/underwriting/ending-at-entry';
import { TextAreaField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

interface Words {
  label: string;
  /** What it does to a holder, and to a relative. */
  effect: [holder: string, relative: string];
  /** The label of its text, if it takes one. */
  field?: string;
  submit: string;
  done: string;
}

interface DecisionValues {
  reviewId: string;
  stepsSeen: number;
  decision: Decision | '';
  text: string;
}

const TO_ANSWER = `El titular tiene ${ENTRY_REVIEW.answerDays} días para responder.`;

const WORDS: Record<Decision, Words> = {
  accept: {
    label: 'Aceptar',
    effect: ['Queda firme, sin exclusión.', 'Tiene cobertura desde hoy, sin exclusión.'],
    submit: 'Aceptar el ingreso',
    done: 'Ingreso aceptado',
  },
  'ask-evidence': {
    label: 'Pedir documentación',
    effect: [TO_ANSWER, TO_ANSWER],
    field: 'Qué tiene que enviar',
    submit: 'Enviar el pedido',
    done: 'Pedido enviado',
  },
  'propose-exclusion': {
    label: 'Proponer una exclusión',
    effect: ['La acepta, o se va con todo lo pagado.', 'El titular la acepta o retira el pedido.'],
    field: 'Qué no se cubre',
    submit: 'Enviar la propuesta',
    done: 'Propuesta enviada',
  },
  decline: {
    label: 'Rechazar',
    effect: ['Termina la póliza y se devuelve todo.', 'El plan del titular no cambia.'],
    field: 'Motivo',
    submit: 'Rechazar el ingreso',
    done: 'Ingreso rechazado',
  },
};

export function DecisionForm({ review, member }: { review: EntryReview; member: Member }) {
  const isOwn = isOfHolder(review);
  const possible = DECISIONS.filter((decision) => !moveProblem(review, decision));
  const limit = moveProblem(review, 'ask-evidence');
  const options = possible.map((value) => ({
    value,
    label: WORDS[value].label,
    description: WORDS[value].effect[isOwn ? 0 : 1],
  }));
  const hasClaims = member.claims?.some(({ status }) => status !== 'withdrawn');
  return (
    <Form<DecisionValues>
      initialValues={{
        reviewId: review.id,
        stepsSeen: review.steps.length,
        decision: '',
        text: '',
      }}
      schema={decideEntrySchema()}
      onSubmit={async ({ decision, text, ...seen }) => {
        if (!decision) return;
        // Words typed for another decision must not reach the member.
        const words = WORDS[decision].field ? text : '';
        await callOperation('decideEntry', { ...seen, decision, text: words });
        toast(WORDS[decision].done, 'success');
      }}
    >
      {({ values: { decision } }) => {
        const words = decision ? WORDS[decision] : null;
        const endsTerm = isOwn && decision === 'decline';
        return (
          <>
            {limit && <Muted small>{limit}</Muted>}
            <RadioCardsField name="decision" label="Qué decide" options={options} />
            {words?.field && (
              <TextAreaField
                name="text"
                label={words.field}
                hint="El titular lo lee tal cual en su cuenta. No va por correo."
              />
            )}
            {endsTerm && <EndingAtEntry member={member} />}
            {endsTerm && hasClaims && (
              <Notice tone="warning">
                Tiene siniestros denunciados. Rechazar el ingreso no los resuelve ni los descuenta.
              </Notice>
            )}
            <FormError />
            <SubmitButton block variant={decision === 'decline' ? 'danger' : 'primary'}>
              {words?.submit ?? 'Guardar la decisión'}
            </SubmitButton>
          </>
        );
      }}
    </Form>
  );
}
