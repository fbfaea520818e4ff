import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import {
  dropReport,
  reportDraftName,
  typedReport,
  type ReportStart,
} from '@/shared/cover/claims/report-draft';
import { errorsIn } from '@/ui/form/errors-in';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Muted } from '@/ui/layout';
import { KeepDraft } from '../parts/keep-draft';
import { QuestionField, SpecialCaseField } from '@/shared/cover/claims/question-field';
import {
  askedIn,
  questionsOf,
  reportSchema,
  valuesFrom,
  type ReportValues,
} from '@/shared/cover/claims/report-values';
import { ReportWarnings } from './report-warnings';

interface ReportFormProps {
  start: ReportStart;
  onReported: (claimId: string) => void;
}

export function ReportForm({ start, onReported }: ReportFormProps) {
  const member = useMember();
  const { id, family } = member;
  const today = useToday();
  const [initial] = useState(() => valuesFrom(start, family.length > 0));
  const [isResumed] = useState(!!typedReport(id));
  const schema = reportSchema(today);

  const validate = (values: ReportValues) => errorsIn<ReportValues>(askedIn(values, today), schema);

  async function send(values: ReportValues) {
    const { claimId } = await callOperation('reportClaim', schema.cast(askedIn(values, today)));
    dropReport(id);
    onReported(claimId);
  }

  return (
    <Form initialValues={initial} validate={validate} onSubmit={send}>
      {({ values, dirty }) => (
        <>
          <KeepDraft name={reportDraftName(id)} values={dirty || isResumed ? values : null} />
          <SpecialCaseField />
          {questionsOf(values.benefit).map(([name, label]) => (
            <QuestionField key={name} name={name} label={label} member={member} />
          ))}
          <ReportWarnings />
          <FormError title="No pudimos confirmar la denuncia" />
          <SubmitButton size="lg" block>
            Enviar la denuncia
          </SubmitButton>
          <Muted small>
            Recibe en el momento un número y una constancia con la fecha. Los documentos y la cuenta
            para cobrar van después.
          </Muted>
        </>
      )}
    </Form>
  );
}
