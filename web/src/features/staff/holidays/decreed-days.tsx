import { addDecreedDaySchema } from '@cobijo/domain/cover/holidays/operations';
import type { DecreedDay } from '@cobijo/domain/shared/calendar/decreed-days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Plus, Trash2 } from 'lucide-react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { useToday } from '@/lib/use-today';
import { useDecreedDays } from '@/shared/holidays/use-decreed-days';
import listStyles from '@/shared/staff/divided-list.module.css';
import { IconButton } from '@/ui/button';
import { Card } from '@/ui/card';
import { DateField } from '@/ui/form/day-fields';
import { TextField } from '@/ui/form/fields';
import { Form, FormError, SubmitButton } from '@/ui/form/form';
import { Muted, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';
import { FirstBusinessDays } from './first-business-days';
import styles from './holidays.module.css';

const schema = addDecreedDaySchema();

const AddDayForm = () => (
  <Form
    initialValues={{ day: '', name: '' }}
    schema={schema}
    onSubmit={async (entry, { resetForm }) => {
      await callOperation('addDecreedDay', entry);
      toast(`Se agregó el ${formatDay(entry.day)}`, 'success');
      resetForm();
    }}
  >
    <DateField name="day" label="Fecha" />
    <TextField name="name" label="Motivo" placeholder="Feriado puente" autoComplete="off" />
    <FormError />
    <SubmitButton variant="secondary" icon={Plus}>
      Agregar día
    </SubmitButton>
  </Form>
);

function DayRow({ day, name }: DecreedDay) {
  const { run, isRunning, refusal } = useAction(async () => {
    await callOperation('removeDecreedDay', { day });
    toast(`Se quitó el ${formatDay(day)}`, 'success');
  });
  return (
    <Stack as="li" gap={2}>
      <div className={styles.day}>
        <div>
          <strong>{formatDay(day)}</strong>
          <Muted small>{name}</Muted>
        </div>
        <IconButton
          icon={Trash2}
          label={`Quitar el ${formatDay(day)}`}
          busy={isRunning}
          onClick={() => run()}
        />
      </div>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Stack>
  );
}

const DayList = ({ days }: { days: DecreedDay[] }) => (
  <ul className={listStyles.rows}>
    {days.map((each) => (
      <DayRow key={each.day} {...each} />
    ))}
  </ul>
);

function ListedDays({ days }: { days: readonly DecreedDay[] }) {
  const today = useToday();
  const coming = days.filter(({ day }) => day >= today);
  const past = days.filter(({ day }) => day < today).reverse();
  return (
    <>
      {coming.length > 0 ? <DayList days={coming} /> : <p>No hay días decretados por delante.</p>}
      {past.length > 0 && (
        <details className={listStyles.disclosure}>
          <summary>Días que ya pasaron ({past.length})</summary>
          <DayList days={past} />
        </details>
      )}
    </>
  );
}

export function DecreedDays() {
  const decreed = useDecreedDays();
  return (
    <Stack gap={5}>
      <Card title="Días decretados">
        <Muted small>
          Los fines de semana y los feriados nacionales ya se descuentan. Agregue los puentes y los
          feriados que se decretan cada año.
        </Muted>
        <LiveView live={decreed}>{(days) => <ListedDays days={days} />}</LiveView>
        <AddDayForm />
      </Card>
      {decreed.status === 'ready' && (
        <FirstBusinessDays decreed={decreed.data.map(({ day }) => day)} />
      )}
    </Stack>
  );
}
