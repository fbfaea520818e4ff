import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { CLAIM_NOTICE_DAYS, HOSPITAL_STAY } from '@cobijo/domain/catalogue/policy';
import {
  estimateStay,
  MAX_PAID_DAYS,
  stayFormSchema,
  type Stay,
} from '@cobijo/domain/cover/benefits/hospital-stay';
import type { InsuredPerson } from '@cobijo/domain/cover/benefits/insured-people';
import { limitsLeft, type Counted } from '@cobijo/domain/cover/claims/limits';
import type { TermSummary } from '@cobijo/domain/membership/types';
import { formatMoney } from '@cobijo/domain/shared/money';
import { BedDouble } from 'lucide-react';
import { counted } from '@/lib/counted';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { useStartReport } from '@/shared/cover/claims/report-draft';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { TypedDayField } from '@/ui/form/day-fields';
import { TextField } from '@/ui/form/fields';
import { Form } from '@/ui/form/form';
import { Muted } from '@/ui/layout';
import styles from './cover.module.css';

const SCHEMA = stayFormSchema();
const { firstPaidDay, maxMonthsPerYear } = HOSPITAL_STAY;
const YEARLY_LIMIT = `${maxMonthsPerYear} meses (${MAX_PAID_DAYS} días) por año`;

interface EstimatorProps {
  term: TermSummary;
  person: InsuredPerson;
  claims: readonly Counted[];
}

type TypedStay = Omit<Stay, 'daysAlreadyPaid'>;

function stayOf(values: unknown): TypedStay | null {
  if (!SCHEMA.isValidSync(values)) return null;
  const { admittedOn, days } = SCHEMA.cast(values);
  return { admittedOn, days: Number(days) };
}

function Estimate({ term, person, claims, stay }: EstimatorProps & { stay: TypedStay }) {
  const { used, year } = limitsLeft(term, useMember().family, claims, person.id, stay.admittedOn);
  const estimate = estimateStay(
    term,
    person,
    { ...stay, daysAlreadyPaid: used.stayDays },
    useToday(),
  );
  function explanation() {
    switch (estimate.outcome) {
      case 'uncovered':
        return 'Ese día está fuera de la cobertura.';
      case 'waiting':
        return `Ese día sigue en carencia: la renta diaria rige desde el ${formatDay(estimate.availableFrom)}.`;
      case 'too-short':
        return `Las internaciones de 1 a ${firstPaidDay - 1} días no están cubiertas. Si llega a ${firstPaidDay}, se paga desde el primero.`;
      case 'used-up':
        return `Ya se le reconoció el máximo de ${YEARLY_LIMIT}. Ese año de póliza termina el ${formatDay(year.through)}.`;
      case 'paid':
        return [
          `${counted(estimate.paidDays, 'día', 'días')} a un tope de ${formatMoney(estimate.dailyLimit)} por día.`,
          used.stayDays > 0 &&
            `En ese año de póliza ya tiene ${counted(used.stayDays, 'día reconocido', 'días reconocidos')}.`,
          estimate.paidDays < stay.days && `El resto supera el máximo de ${YEARLY_LIMIT}.`,
          !person.enteredOn && 'Supone que ya cumplió la carencia: consulte su póliza.',
        ]
          .filter(Boolean)
          .join(' ');
    }
  }
  return (
    <>
      <span>{person.name} cobraría como máximo</span>{' '}
      <strong>{formatMoney(estimate.outcome === 'paid' ? estimate.total : 0)}</strong>{' '}
      <span>{explanation()}</span>
    </>
  );
}

export function StayEstimator(props: EstimatorProps) {
  const today = useToday();
  const startReport = useStartReport();
  return (
    <Card title="Calcule una internación" icon={BedDouble}>
      <Form
        initialValues={{ admittedOn: today, days: '' }}
        schema={SCHEMA}
        onSubmit={() => Promise.resolve()}
      >
        {({ values }) => {
          const stay = stayOf(values);
          return (
            <>
              <TypedDayField name="admittedOn" label="Primer día" autoComplete="off" />
              <TextField
                name="days"
                label="Días de internación"
                inputMode="numeric"
                autoComplete="off"
              />
              <output className={styles.estimate} aria-label="Estimación">
                {stay ? (
                  <Estimate {...props} stay={stay} />
                ) : (
                  <span>Complete los datos para ver cuánto pagaría la renta diaria.</span>
                )}
              </output>
              <Button
                onClick={() =>
                  startReport({
                    benefit: 'daily-allowance',
                    personId: props.person.id,
                    ...(stay && stay.admittedOn <= today && { eventOn: stay.admittedOn }),
                  })
                }
              >
                Denunciar una internación
              </Button>
            </>
          );
        }}
      </Form>
      <Muted small>
        Es una estimación: decide la aseguradora. Avise de una internación dentro de los{' '}
        {CLAIM_NOTICE_DAYS} días.
      </Muted>
    </Card>
  );
}
