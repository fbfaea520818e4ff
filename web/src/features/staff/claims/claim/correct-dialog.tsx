import { CLAIM_BENEFITS, factsOf } from '@cobijo/domain/cover/claims/claim-types';
import { benefitName } from '@cobijo/domain/cover/claims/describe-facts';
import { claimSchemas } from '@cobijo/domain/cover/claims/operations';
import { hasFixedFacts } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import type { Member } from '@cobijo/domain/people/members/records';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { QuestionField } from '@/shared/cover/claims/question-field';
import { questionsOf } from '@/shared/cover/claims/report-values';
import { errorsIn } from '@/ui/form/errors-in';
import { SelectField, TextAreaField } from '@/ui/form/fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Muted } from '@/ui/layout';
import { READ_BY_MEMBER } from './moves';

const BENEFITS = CLAIM_BENEFITS.map((value) => ({ value, label: benefitName(value) }));

const valuesOf = (claim: Claim) => ({
  ...factsOf(claim),
  dischargedOn: claim.dischargedOn ?? '',
  fractureSite: claim.fractureSite ?? '',
  bornOn: claim.bornOn ?? '',
  babies: claim.babies?.toString() ?? '',
  activities: claim.activities ?? [],
  replacesFrom: claim.replacesFrom ?? '',
  studyCode: claim.studyCode ?? '',
  reason: '',
});

type Values = ReturnType<typeof valuesOf>;

interface CorrectDialogProps {
  claim: Claim;
  member: Member;
  onClose: () => void;
}

export function CorrectDialog({ claim, member, onClose }: CorrectDialogProps) {
  const schema = claimSchemas.correctClaim(useToday());
  const isAccepted = hasFixedFacts(claim);
  const factsAsked = ({ benefit }: Values) =>
    questionsOf(benefit).filter(([name]) => name !== 'description');
  const inputOf = (values: Values) => ({
    ...Object.fromEntries(factsAsked(values).map(([name]) => [name, values[name as keyof Values]])),
    claimId: claim.id,
    benefit: values.benefit,
    reason: values.reason,
  });

  function send(values: Values, editedFields: string[]) {
    // What the reviewer did not touch may have changed meanwhile, as when the member tells the discharge.
    const edited = Object.entries(values).filter(([name]) => editedFields.includes(name));
    const latest = { ...valuesOf(claim), ...Object.fromEntries(edited) };
    return callOperation('correctClaim', schema.cast(inputOf(latest)));
  }

  return (
    <FormDialog
      title="Corregir lo denunciado"
      initialValues={valuesOf(claim)}
      validate={(values) => errorsIn<Values>(inputOf(values), schema)}
      submitLabel="Guardar"
      onSubmit={send}
      successMessage="Datos corregidos"
      onClose={onClose}
    >
      {(values) => (
        <>
          {isAccepted ? (
            <Muted>En un siniestro aceptado solo se puede corregir el día del alta.</Muted>
          ) : (
            <SelectField name="benefit" label="Cobertura" options={BENEFITS} />
          )}
          {factsAsked(values)
            .filter(([name]) => !isAccepted || name === 'dischargedOn')
            .map(([name, label]) => (
              <QuestionField key={name} name={name} label={label} member={member} />
            ))}
          <TextAreaField name="reason" label="Motivo" hint={READ_BY_MEMBER} />
        </>
      )}
    </FormDialog>
  );
}
