import {
  correctableDays,
  planDayCorrection,
} from '@cobijo/domain/billing/corrections/day-correction';
import { correctPaymentDaySchema } from '@cobijo/domain/billing/corrections/operations';
import type { LedgerEntry } from '@cobijo/domain/billing/ledger/records';
import { gapsOf } from '@cobijo/domain/membership/replay';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { readDay, type Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay, formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { dayWithin, REQUIRED } from '@cobijo/domain/shared/schema/fields';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveList } from '@/lib/live/use-live-list';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useToday } from '@/lib/use-today';
import { DateField } from '@/ui/form/day-fields';
import { FormDialog } from '@/ui/form/form-dialog';
import { Notice } from '@/ui/notice';
import { ReasonField } from './reason-field';

const MAX_ENTRIES = 100;

type PaymentToCorrect = Pick<LedgerEntry, 'id' | 'memberId' | 'amount' | 'paidOn'>;

/** What the server will work out. Null while that cannot be told from what this screen may read. */
function usePlan({ id, memberId }: PaymentToCorrect, paidOn: Day | null) {
  const member = dataOf(useLiveRecord(collections.members.doc(memberId)));
  const rows = dataOf(useLiveList(queries.ledgerOf(memberId), MAX_ENTRIES))?.rows;
  const term = member?.terms.at(-1);
  if (!paidOn || !member || !term || rows?.length !== member.ledgerIds.length) return null;
  if (term.declarationId !== null && term.declarationId !== member.declaration?.id) return null;
  const entries = member.ledgerIds
    .flatMap((each) => rows.filter((row) => row.id === each))
    .filter(({ termId }) => termId === term.id);
  const wrong = entries.find((each) => each.id === id);
  if (wrong?.kind !== 'payment') return null;
  const books = { term, entries, declaredOn: member.declaration?.declaredOn ?? term.startsOn };
  return planDayCorrection(books, wrong, { id: 'preview', paidOn, recordedAt: wrong.recordedAt });
}

function Preview({ payment, paidOn }: { payment: PaymentToCorrect; paidOn: Day | null }) {
  const plan = usePlan(payment, paidOn);
  if (!plan || !paidOn) return null;
  if (!plan.ok) return <Notice tone="warning">{plan.error}</Notice>;
  const { changesDates, replayed } = plan.value.correction;
  if (!changesDates) return <Notice>Las fechas de la cobertura no cambian.</Notice>;
  const gaps = gapsOf(replayed);
  return (
    <Notice
      tone={gaps.length > 0 ? 'warning' : undefined}
      title="Cambian las fechas de la cobertura"
    >
      La póliza empieza el {formatDay(replayed.startsOn)} y su cuota vence el{' '}
      {formatDay(replayed.chargeDate)}.{' '}
      {gaps.map(
        ({ from, through }) =>
          `Queda sin cobertura del ${formatDay(from)} al ${formatDay(through)}. `,
      )}
      {replayed.ending && `Tiene la baja desde el ${formatDay(replayed.ending.endsOn)}. `}
      Se lo avisamos al titular.
    </Notice>
  );
}

interface CorrectDayDialogProps {
  payment: PaymentToCorrect;
  onClose: () => void;
}

export function CorrectDayDialog({ payment, onClose }: CorrectDayDialogProps) {
  const days = correctableDays(payment, useToday());
  const isNewDay = (day: string) =>
    readDay(day).ok && day !== payment.paidOn && days.min <= day && day <= days.max;
  return (
    <FormDialog
      title="Corregir la fecha del pago"
      initialValues={{ paymentId: payment.id, paidOn: payment.paidOn, note: '' }}
      schema={correctPaymentDaySchema().shape({ paidOn: dayWithin(days).required(REQUIRED) })}
      submitLabel="Corregir fecha"
      successMessage="Fecha corregida"
      onSubmit={(values) => callOperation('correctPaymentDay', values)}
      onClose={onClose}
    >
      {({ paidOn }) => (
        <>
          <p>
            El pago de <strong>{formatMoney(payment.amount)}</strong> figura con fecha{' '}
            {formatDay(payment.paidOn)}. Al corregirla se conservan la póliza y el grupo familiar.
          </p>
          <DateField
            name="paidOn"
            label="Fecha correcta"
            hint={readDay(paidOn).ok && formatLongDay(paidOn)}
            {...days}
          />
          <Preview payment={payment} paidOn={isNewDay(paidOn) ? paidOn : null} />
          <ReasonField />
        </>
      )}
    </FormDialog>
  );
}
