import { CLAIM_BENEFITS, CLAIM_TYPES } from '@cobijo/domain/cover/claims/claim-types';
import { firstDecisionDue } from '@cobijo/domain/cover/claims/clocks';
import { claimSchemas } from '@cobijo/domain/cover/claims/operations';
import type { Member } from '@cobijo/domain/people/members/records';
import type { OperationResult } from '@cobijo/domain/registry/operations';
import { readDay } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { QuestionField } from '@/shared/cover/claims/question-field';
import { askedIn, questionsOf, valuesFrom } from '@/shared/cover/claims/report-values';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { errorsIn } from '@/ui/form/errors-in';
import { DateField } from '@/ui/form/day-fields';
import { SelectField, TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Muted } from '@/ui/layout';

const EVENTS = CLAIM_BENEFITS.map((value) => ({ value, label: CLAIM_TYPES[value].phrase }));

interface FileClaimDialogProps {
  member: Member;
  onFiled: (receipt: OperationResult<'fileClaim'>) => void;
  onClose: () => void;
}

export function FileClaimDialog({ member, onFiled, onClose }: FileClaimDialogProps) {
  const today = useToday();
  const schema = claimSchemas.fileClaim(today);
  const initial = {
    ...valuesFrom({ benefit: 'daily-allowance' }, member.family.length > 0),
    // Support cannot look again, so whom it is about is never assumed.
    ...(member.family.length > 0 && { personId: '' }),
    reportedOn: today as string,
    confirmsSilence: false,
  };
  type Values = typeof initial;

  /** The day that the decision was due, for a notice so old that it has passed. */
  function missedDue({ reportedOn }: Values) {
    const due = readDay(reportedOn).ok && firstDecisionDue(reportedOn);
    return due && due < today ? due : null;
  }

  const inputOf = (values: Values) => ({
    ...askedIn(values, readDay(values.reportedOn).ok ? values.reportedOn : today),
    memberId: member.id,
    reportedOn: values.reportedOn,
    confirmsSilence: !!missedDue(values) && values.confirmsSilence,
  });

  return (
    <FormDialog
      title="Registrar una denuncia"
      initialValues={initial}
      validate={async (values) => ({
        ...(await errorsIn<Values>(inputOf(values), schema)),
        ...(!values.reportedOn && { reportedOn: REQUIRED }),
      })}
      submitLabel="Registrar"
      onSubmit={(values) => callOperation('fileClaim', schema.cast(inputOf(values)))}
      onSuccess={onFiled}
      onClose={onClose}
    >
      {(values) => {
        const missed = missedDue(values);
        return (
          <>
            <Muted>
              Tómela siempre, aunque parezca fuera de plazo o sin cobertura. Revísela antes de
              registrarla: después solo la leen el titular y Auditoría médica.
            </Muted>
            <DateField
              name="reportedOn"
              label="Día en que avisó"
              hint="Los plazos corren desde ese día."
              max={today}
            />
            <SelectField name="benefit" label="¿Qué le pasó?" options={EVENTS} />
            {questionsOf(values.benefit).map(([name, label]) => (
              <QuestionField key={name} name={name} label={label} member={member} />
            ))}
            {'lateReason' in inputOf(values) && (
              <TextAreaField name="lateReason" label="¿Por qué no pudo avisar antes?" optional />
            )}
            {missed && (
              <CheckboxField
                name="confirmsSilence"
                label={`Confirmo el día del aviso. El plazo para decidir venció el ${formatDay(missed)}, así que el siniestro queda aceptado.`}
              />
            )}
          </>
        );
      }}
    </FormDialog>
  );
}
