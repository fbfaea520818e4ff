import { awaitsAmount, awaitsSecondLook } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { isUndecided } from '@cobijo/domain/people/members/claim-summary';
import { addDays } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useToday } from '@/lib/use-today';
import { Card } from '@/ui/card';
import { TextAreaField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { RadioCardsField } from '@/ui/form/radio-cards-field';
import { Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import styles from './claim.module.css';
import { DECISION_FIELDS } from './decision-fields';
import {
  answersOf,
  blankDecision,
  chosenMove,
  decisionErrors,
  needsReason,
  type DecisionValues,
} from './decision-values';
import { movesFor, READ_BY_MEMBER } from './moves';

/** The member's last message, until staff take another step. */
function LastMessage({ claim: { steps } }: { claim: Claim }) {
  const step = steps.findLast(({ kind, by }) => kind === 'answered' || by === 'staff');
  if (step?.kind !== 'answered') return null;
  return (
    <Notice title={`Mensaje del titular, del ${formatDay(step.on)}`}>
      <span className={styles.typed}>{step.text}</span>
    </Notice>
  );
}

/** What the reviewer must know before choosing. */
function Situation({ claim }: { claim: Claim }) {
  const { status, decisionDue, steps, proofRequests } = claim;
  const request = status === 'awaiting-proof' && proofRequests.at(-1);
  const appeal =
    awaitsSecondLook(claim) && steps.findLast(({ kind }) => kind === 'second-look-asked');
  return (
    <>
      {isUndecided(status) && (
        <Muted small>
          {request && `Espera lo que se pidió el ${formatDay(request.askedOn)}. `}
          Si no decide hasta el {formatDay(decisionDue)}, queda aceptado.
        </Muted>
      )}
      {awaitsAmount(claim) && (
        <Notice tone="warning">
          Quedó aceptado por silencio el {formatDay(addDays(decisionDue, 1))}.
        </Notice>
      )}
      {appeal && (
        <Notice title={`Segunda revisión, pedida el ${formatDay(appeal.on)}`}>
          <span className={styles.typed}>{appeal.text}</span>
        </Notice>
      )}
      <LastMessage claim={claim} />
    </>
  );
}

function MoveFields({ claim, values }: { claim: Claim; values: DecisionValues }) {
  const answers = answersOf(claim, values, useToday());
  const move = chosenMove(claim, values);
  if (!move) return null;
  const Fields = move.asks && DECISION_FIELDS[move.asks];
  const amount = move.asks === 'amount' && answers.pricing.amount;
  return (
    <>
      {Fields && <Fields claim={claim} answers={answers} />}
      {move.reason && (
        <TextAreaField
          name="reason"
          label="Motivo"
          hint={READ_BY_MEMBER}
          optional={!needsReason(claim, move, answers)}
        />
      )}
      <SubmitButton block variant={move.isDestructive ? 'danger' : 'primary'}>
        {amount ? `${move.submit}: ${formatMoney(amount)}` : move.submit}
      </SubmitButton>
    </>
  );
}

export function DecisionCard({ claim }: { claim: Claim }) {
  const today = useToday();
  const options = movesFor(claim).map(([value, { label, effect }]) => ({
    value,
    label,
    description: effect,
  }));
  if (options.length === 0) return <LastMessage claim={claim} />;
  return (
    <Card title="Decisión">
      <Situation claim={claim} />
      <Form<DecisionValues>
        initialValues={blankDecision()}
        validate={(values) => decisionErrors(claim, values, today)}
        onSubmit={async (values, { resetForm }) => {
          const move = chosenMove(claim, values);
          if (!move) return;
          await move.send(answersOf(claim, values, today));
          toast(move.done, 'success');
          resetForm({ values: blankDecision() });
        }}
      >
        {({ values }) => (
          <>
            <RadioCardsField name="move" label="Qué decide" options={options} />
            <MoveFields claim={claim} values={values} />
            <FormError />
          </>
        )}
      </Form>
    </Card>
  );
}
