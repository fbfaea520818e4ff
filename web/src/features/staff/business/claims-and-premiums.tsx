import type { MonthFigures } from '@cobijo/domain/business/figures/records';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { MonthChart } from '@/ui/charts/month-chart';
import { claimsAnswer } from './answers';
import { FigureCard } from './figure-card';

export function ClaimsAndPremiums({ months }: { months: MonthFigures[] }) {
  const answer = claimsAnswer(months);
  return (
    <FigureCard
      title="Siniestros frente a premios"
      answer={answer}
      note={
        <>
          Sale de la <Link to={paths.adminAccounting}>contabilidad</Link>: los premios cobrados
          menos lo anulado y devuelto, y los siniestros en el mes en que se pagaron.
        </>
      }
    >
      <MonthChart
        label="Premios y siniestros por mes"
        summary={answer}
        unit="money"
        months={months.map(({ month }) => month)}
        series={[
          { name: 'Premios', values: months.map(({ premiums }) => premiums) },
          { name: 'Siniestros', values: months.map(({ claims }) => claims) },
        ]}
      />
    </FigureCard>
  );
}
