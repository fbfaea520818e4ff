import { endingDayProblem, endingDays } from '@cobijo/domain/cover/terms/ending-days';
import { endTermSchema } from '@cobijo/domain/cover/terms/operations';
import { ENDING_NAMES, endingFor, mayBeMistaken } from '@cobijo/domain/membership/ending';
import { uncoveredFrom } from '@cobijo/domain/membership/ending-wording';
import { ENDING_REASONS, type TermSummary } from '@cobijo/domain/membership/types';
import { earliest, readDay } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { callOperation } from '@/lib/call-operation';
import { useToday } from '@/lib/use-today';
import { DateField } from '@/ui/form/day-fields';
import { SelectField } from '@/ui/form/fields';
import { Columns } from '@/ui/layout';
import { RefundPreview } from '../refund-notice';
import { endingEffects } from './ending-effects';
import { ReasonDialog, type MemberDialogProps } from './reason-dialog';

const REASON_OPTIONS = ENDING_REASONS.map((value) => ({ value, label: ENDING_NAMES[value] }));

export function EndCoverDialog({
  member,
  term,
  onClose,
}: MemberDialogProps & { term: TermSummary }) {
  const today = useToday();
  return (
    <ReasonDialog
      title="Dar de baja la cobertura"
      // The schema refuses the blank before it can be sent.
      initialValues={{
        memberId: member.id,
        reason: '' as (typeof ENDING_REASONS)[number],
        day: today,
      }}
      schema={endTermSchema()}
      validate={({ reason, day }) => {
        const problem = readDay(day).ok && endingDayProblem(reason, day, term, today);
        return problem ? { day: problem } : {};
      }}
      submitLabel="Dar de baja"
      successMessage="Baja registrada"
      isDestructive
      onSubmit={async (values) => {
        const { endsOn } = await callOperation('endTerm', values);
        if (endsOn !== endingFor(values.reason, values.day).endsOn)
          throw invalidField(
            'day',
            `Ya tiene una baja desde el ${formatDay(endsOn)}, que solo se puede adelantar`,
          );
      }}
      onClose={onClose}
    >
      {({ reason, day }) => {
        const isValid = readDay(day).ok && !endingDayProblem(reason, day, term, today);
        const endsOn = isValid ? endingFor(reason, day).endsOn : null;
        return (
          <>
            <Columns>
              <SelectField
                name="reason"
                label="Causa"
                placeholder="Elija una opción"
                options={REASON_OPTIONS}
              />
              <DateField
                name="day"
                label={reason === 'cancellation' ? 'Día del aviso' : 'Primer día sin cobertura'}
                {...endingDays(reason, term, today)}
              />
            </Columns>
            <p>
              {endsOn && (
                <strong>
                  Queda sin cobertura desde el {formatDay(earliest(endsOn, uncoveredFrom(term)))}
                  .{' '}
                </strong>
              )}
              {endingEffects(member, reason)}{' '}
              {endsOn && endsOn > today
                ? 'Se puede dejar sin efecto hasta que rija, si no se pagó su reintegro.'
                : endsOn && mayBeMistaken({ reason, endsOn })
                  ? 'Si fue un error, se puede corregir mientras no se pague su reintegro ni haya otra póliza.'
                  : 'Una baja que ya rige no se puede deshacer.'}
            </p>
            {endsOn && <RefundPreview member={member} term={term} ending={{ reason, endsOn }} />}
          </>
        );
      }}
    </ReasonDialog>
  );
}
