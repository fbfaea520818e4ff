import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import styles from './home.module.css';

export interface MonthTakings {
  month: Month;
  amount: Centavos;
}

// Heights are pixels and widths are percentages, so the text keeps its size on any screen.
const TOP = 24;
const PLOT = 170;
const HEIGHT = TOP + PLOT + 42;
const BAR_SHARE = 0.64;

const compact = new Intl.NumberFormat('es-AR', {
  notation: 'compact',
  maximumSignificantDigits: 3,
});
const percent = (share: number) => `${share * 100}%`;

export function TakingsChart({ takings }: { takings: MonthTakings[] }) {
  const amounts = takings.map(({ amount }) => amount);
  // A month of refunds falls below the line.
  const [lowest, highest] = [Math.min(0, ...amounts), Math.max(0, ...amounts)];
  const yOf = (amount: Centavos) => TOP + PLOT * (1 - (amount - lowest) / (highest - lowest || 1));
  const best = takings.find(({ amount }) => amount > 0 && amount === highest);
  const summary = best
    ? `El mejor fue ${formatMonth(best.month)}, con ${formatMoney(best.amount)}.`
    : 'Ninguno tuvo ingresos.';
  const slot = 1 / takings.length;

  return (
    <svg
      role="img"
      aria-label={`Gráfico de barras de los últimos ${takings.length} meses. ${summary} Los importes están en la tabla que sigue.`}
      className={styles.chart}
      width="100%"
      height={HEIGHT}
    >
      {takings.map(({ month, amount }, at) => {
        const middle = percent((at + 0.5) * slot);
        const top = yOf(Math.max(amount, 0));
        return (
          <g key={month} data-current={at === takings.length - 1} data-best={month === best?.month}>
            <title>{`${formatMonth(month)}: ${formatMoney(amount)}`}</title>
            <rect
              className={amount < 0 ? styles.loss : styles.bar}
              x={percent((at + (1 - BAR_SHARE) / 2) * slot)}
              width={percent(BAR_SHARE * slot)}
              y={top}
              height={Math.abs(yOf(amount) - yOf(0))}
              rx={3}
            />
            {amount !== 0 && (
              <text x={middle} y={top - 7} className={styles.amount}>
                {compact.format(amount / 100)}
              </text>
            )}
            <text x={middle} y={TOP + PLOT + 20}>
              {formatMonth(month).slice(0, 3)}
            </text>
            {(at === 0 || month.endsWith('-01')) && (
              <text x={middle} y={TOP + PLOT + 36}>
                {month.slice(0, 4)}
              </text>
            )}
          </g>
        );
      })}
      <line x1="0" x2="100%" y1={yOf(0)} y2={yOf(0)} />
    </svg>
  );
}
