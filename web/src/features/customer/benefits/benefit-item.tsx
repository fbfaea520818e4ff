import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { PHARMACY_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/policy';
import type { BenefitId, BenefitStanding } from '@cobijo/domain/cover/benefits/benefits';
import { MAX_PAID_DAYS } from '@cobijo/domain/cover/benefits/hospital-stay';
import type { limitsLeft } from '@cobijo/domain/cover/claims/limits';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { Link } from 'react-router-dom';
import { benefitArticlePath } from '@/content/legal/benefit-articles';
import { paths } from '@/lib/paths';
import styles from './cover.module.css';

const WITHOUT_AMOUNT: Partial<Record<BenefitId, string>> = {
  consultation: 'A demanda, con receta digital',
  pharmacy: `${PHARMACY_DISCOUNT_PERCENT}% de descuento`,
};

function articleOf(id: BenefitId) {
  if (id === 'fracture') return `${paths.terms}#fracturas`;
  if (id === 'consultation' || id === 'pharmacy') return `${paths.terms}#planes-y-limites`;
  return benefitArticlePath(id);
}

interface BenefitItemProps {
  benefit: BenefitStanding;
  left: ReturnType<typeof limitsLeft>;
  endsOn: Day | null;
}

/** What accepted claims leave of this year's limit. Null when they took nothing from it. */
function remainderOf({ benefit, left: { used, year, indemnityLeft } }: BenefitItemProps) {
  const { id, limit, amount, availableFrom } = benefit;
  if (availableFrom && availableFrom > year.through) return null;
  const daysUsed =
    id === 'newborn' ? used.newbornDays : id === 'daily-allowance' ? used.stayDays : 0;
  if (daysUsed > 0)
    return `Le quedan ${Math.max(0, MAX_PAID_DAYS - daysUsed)} de ${MAX_PAID_DAYS} días`;
  if (limit !== 'indemnityLimit' || amount === null || used.indemnity === 0) return null;
  return `Le quedan ${formatMoney(indemnityLeft(amount))}`;
}

export function BenefitItem(props: BenefitItemProps) {
  const { benefit, endsOn } = props;
  const remainder = remainderOf(props);
  const { id, name, limit, amount, changes, availableFrom, waitingDays } = benefit;
  const upTo = (figure: Centavos) =>
    `${formatMoney(figure)}${limit === 'dailyHospitalLimit' ? ' por día' : ''}`;
  return (
    <li>
      <Link to={articleOf(id)}>{name}</Link>
      <span>
        {amount === null
          ? (WITHOUT_AMOUNT[id] ?? 'Importe según la póliza')
          : `Hasta ${upTo(amount)}`}
        {!availableFrom && waitingDays > 0 && ` · Carencia de ${waitingDays} días`}
      </span>
      {remainder && <span className={styles.left}>{remainder}</span>}
      {changes
        .filter(({ from }) => !endsOn || from < endsOn)
        .map((change) => (
          <span key={change.from} className={styles.change}>
            Por el cambio de plan, hasta {upTo(change.amount)} desde el {formatDay(change.from)}
          </span>
        ))}
    </li>
  );
}
