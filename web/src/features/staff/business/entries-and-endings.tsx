import type { MonthFigures } from '@cobijo/domain/business/figures/records';
import { CAUSE_NAMES } from '@cobijo/domain/cover/movements/movement';
import { LEAVING_REASON_NAMES } from '@cobijo/domain/membership/leaving-reasons';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { sumOf } from '@cobijo/domain/shared/money';
import { useState } from 'react';
import { counted, formatCount } from '@/lib/counted';
import { BarList, type Bar } from '@/ui/charts/bar-list';
import { MonthChart } from '@/ui/charts/month-chart';
import { Select } from '@/ui/form/controls';
import { Muted, Stack } from '@/ui/layout';
import { movementsAnswer, ranked, totalOf } from './answers';
import styles from './business.module.css';
import { FigureCard } from './figure-card';

const barsOf = <Key extends string>(totals: [Key, number][], names: Record<Key, string>): Bar[] =>
  totals.map(([key, value]) => ({
    key,
    name: names[key],
    value,
    figure: formatCount(value),
    isMarked: true,
  }));

function WhyTheyLeft({ months }: { months: MonthFigures[] }) {
  const [chosen, setChosen] = useState('');
  const shown = months.filter(({ month }) => chosen === '' || month === chosen);
  const causes = ranked(shown.map(({ endings }) => endings));
  const reasons = ranked(shown.map((month) => month.reasons));
  const cancelled = sumOf(shown.map(({ endings }) => endings.cancellation ?? 0));
  const answered = sumOf(reasons.map(([, count]) => count));
  return (
    <Stack gap={3}>
      <Select
        label="Causas de las bajas"
        placeholder={`Últimos ${months.length} meses`}
        options={months
          .map(({ month }) => ({ value: month, label: formatMonth(month) }))
          .toReversed()}
        value={chosen}
        onChange={({ target }) => setChosen(target.value)}
      />
      {causes.length === 0 ? (
        <Muted>No hubo bajas.</Muted>
      ) : (
        <BarList label="Bajas por causa" bars={barsOf(causes, CAUSE_NAMES)} />
      )}
      {cancelled > 0 && (
        <p className={styles.subheading}>
          Motivo de las bajas a pedido:{' '}
          {answered === 0 ? 'nadie lo dijo' : counted(answered, 'respuesta', 'respuestas')}
        </p>
      )}
      {answered > 0 && (
        <BarList label="Motivos que dieron" bars={barsOf(reasons, LEAVING_REASON_NAMES)} />
      )}
    </Stack>
  );
}

export function EntriesAndEndings({ months }: { months: MonthFigures[] }) {
  const answer = movementsAnswer(months);
  const imported = sumOf(months.map(({ entries }) => entries.import ?? 0));
  const note = [
    'Son los movimientos de titulares que recibe la aseguradora, sin los familiares. Una suspensión no es una baja.',
    imported > 0 &&
      `Incluye ${counted(imported, 'alta traída', 'altas traídas')} del sistema anterior.`,
  ];
  return (
    <FigureCard
      title="Altas y bajas"
      answer={answer}
      note={note.filter(Boolean).join(' ')}
      className={styles.wide}
    >
      <div className={styles.beside}>
        <MonthChart
          label="Altas y bajas por mes"
          summary={answer}
          unit="count"
          months={months.map(({ month }) => month)}
          series={[
            { name: 'Altas', values: months.map(({ entries }) => totalOf(entries)) },
            { name: 'Bajas', values: months.map(({ endings }) => totalOf(endings)) },
          ]}
        />
        <WhyTheyLeft months={months} />
      </div>
    </FigureCard>
  );
}
