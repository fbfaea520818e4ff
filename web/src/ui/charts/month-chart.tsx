import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { formatCount } from '@/lib/counted';
import { cx } from '../cx';
import styles from './charts.module.css';
import { FiguresTable } from './figures-table';
import { marksFor } from './scale';

interface Series {
  name: string;
  /** One for each month. */
  values: number[];
}

interface MonthChartProps {
  label: string;
  /** What the chart shows, for someone who cannot see it. */
  summary: string;
  /** Oldest first. The last is still running, and is drawn hollow. */
  months: Month[];
  series: [Series] | [Series, Series];
  unit: keyof typeof UNITS;
}

const compact = new Intl.NumberFormat('es-AR', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});

const UNITS = {
  count: { one: 1, format: formatCount },
  money: { one: 100, format: formatMoney },
};

// Heights are pixels and widths are percentages, so the text keeps its size on any screen.
const TOP = 10;
const PLOT = 170;
const HEIGHT = TOP + PLOT + 42;
const BARS_SHARE = 0.68;

const percent = (share: number) => `${share * 100}%`;
const toneOf = (series: number) => (series === 0 ? styles.first : styles.second);

/** Bars by month, with the same figures as a table beneath. */
export function MonthChart({ label, summary, months, series, unit }: MonthChartProps) {
  const { one, format } = UNITS[unit];
  const marks = marksFor(
    series.flatMap(({ values }) => values),
    one,
  );
  const [lowest, highest] = [Math.min(...marks), Math.max(...marks)];
  const yOf = (value: number) => TOP + PLOT * (1 - (value - lowest) / (highest - lowest));
  const slot = 1 / months.length;
  const width = (BARS_SHARE * slot) / series.length;
  const valuesAt = (at: number) => series.map(({ values }) => values[at] ?? 0);

  return (
    <div className={styles.monthChart}>
      {series.length > 1 && (
        <ul className={styles.legend} aria-hidden>
          {series.map(({ name }, at) => (
            <li key={name} className={toneOf(at)}>
              {name}
            </li>
          ))}
        </ul>
      )}
      <div className={styles.plot}>
        <svg
          role="img"
          aria-label={`Gráfico de barras de los últimos ${months.length} meses. ${summary} Las cifras están en la tabla que sigue.`}
          width="100%"
          height={HEIGHT}
        >
          {marks.map((mark) => (
            <g key={mark} className={cx(styles.mark, mark === 0 && styles.zero)}>
              <line x1="0" x2="100%" y1={yOf(mark)} y2={yOf(mark)} />
              <text x={-6} y={yOf(mark) + 4}>
                {compact.format(mark / one)}
              </text>
            </g>
          ))}
          {months.map((month, at) => (
            <g key={month} className={styles.month} data-running={at === months.length - 1}>
              {valuesAt(at).map((value, index) => (
                <rect
                  key={series[index]?.name}
                  className={toneOf(index)}
                  x={percent((at + (1 - BARS_SHARE) / 2) * slot + index * width)}
                  width={percent(width * 0.9)}
                  y={yOf(Math.max(value, 0))}
                  height={Math.abs(yOf(value) - yOf(0))}
                  rx={2}
                >
                  <title>{`${series[index]?.name ?? label}, ${formatMonth(month)}: ${format(value)}`}</title>
                </rect>
              ))}
              <text
                x={percent((at + 0.5) * slot)}
                y={TOP + PLOT + 20}
                data-minor={(months.length - at) % 2 === 0}
              >
                {formatMonth(month).slice(0, 3)}
              </text>
              {((at === 0 && !months[1]?.endsWith('-01')) || month.endsWith('-01')) && (
                <text x={percent((at + 0.5) * slot)} y={TOP + PLOT + 36}>
                  {month.slice(0, 4)}
                </text>
              )}
            </g>
          ))}
        </svg>
      </div>
      <FiguresTable
        label={label}
        headings={['Mes', ...series.map(({ name }) => name)]}
        rows={months
          .map((month, at) => ({ name: formatMonth(month), cells: valuesAt(at).map(format) }))
          .toReversed()}
      />
    </div>
  );
}
