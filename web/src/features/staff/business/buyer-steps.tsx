import type { MonthFigures } from '@cobijo/domain/business/figures/records';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { counted, formatCount } from '@/lib/counted';
import { BarList } from '@/ui/charts/bar-list';
import { FiguresTable } from '@/ui/charts/figures-table';
import { buyersAnswer, buyersIn } from './answers';
import { FigureCard } from './figure-card';

const STEPS = [
  { key: 'registered', name: 'Se registraron', heading: 'Registros' },
  { key: 'declared', name: 'Entregaron la declaración', heading: 'Declararon' },
  { key: 'paid', name: 'Pagaron', heading: 'Pagaron' },
] as const;

export function BuyerSteps({ months }: { months: MonthFigures[] }) {
  const buyers = buyersIn(months);
  return (
    <FigureCard
      title="Dónde se detienen los compradores"
      answer={buyersAnswer(months)}
      note={`Sigue a quienes se registraron en los últimos ${months.length} meses, sin los traídos del sistema anterior.`}
    >
      <BarList
        label="Compradores por paso"
        bars={STEPS.map(({ key, name }, at) => {
          const next = STEPS[at + 1];
          const stopped = next ? buyers[key] - buyers[next.key] : 0;
          const detail =
            stopped > 0 ? counted(stopped, 'se quedó ahí', 'se quedaron ahí') : undefined;
          return { key, name, detail, value: buyers[key], figure: formatCount(buyers[key]) };
        })}
      />
      <FiguresTable
        label="Compradores por mes de registro"
        headings={['Mes', ...STEPS.map(({ heading }) => heading)]}
        rows={months.toReversed().map((each) => ({
          name: formatMonth(each.month),
          cells: STEPS.map(({ key }) => formatCount(each.buyers[key])),
        }))}
      />
    </FigureCard>
  );
}
