import {
  ARREARS_AGE_NAMES,
  ARREARS_AGES,
  isPastGrace,
} from '@cobijo/domain/business/figures/arrears-ages';
import type { Figures } from '@cobijo/domain/business/figures/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { BarList } from '@/ui/charts/bar-list';
import { arrearsAnswer, holders } from './answers';
import { FigureCard } from './figure-card';

export const ArrearsByAge = ({ arrears }: Pick<Figures, 'arrears'>) => (
  <FigureCard
    title="Mora por antigüedad"
    answer={arrearsAnswer(arrears)}
    note={
      <>
        Los días se cuentan desde la primera cuota impaga. Los nombres están en la{' '}
        <Link to={paths.adminArrears}>lista de mora</Link>.
      </>
    }
  >
    <BarList
      label="Deuda por antigüedad"
      bars={ARREARS_AGES.map((age) => {
        const { amount, holders: count } = arrears[age] ?? { amount: 0, holders: 0 };
        return {
          key: age,
          name: ARREARS_AGE_NAMES[age],
          detail: `${holders(count)}, ${isPastGrace(age) ? 'sin cobertura' : 'en gracia'}`,
          value: amount,
          figure: formatMoney(amount),
          isMarked: isPastGrace(age),
        };
      })}
    />
  </FigureCard>
);
