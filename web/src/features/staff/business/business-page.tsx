import { FIGURES_PATH, type Figures } from '@cobijo/domain/business/figures/records';
import { wallClockAt } from '@cobijo/domain/shared/calendar/days';
import { formatLongDay } from '@cobijo/domain/shared/calendar/format';
import { ChartColumn, RotateCw } from 'lucide-react';
import { Link } from 'react-router-dom';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { paths } from '@/lib/paths';
import { useAction } from '@/lib/use-action';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Button } from '@/ui/button';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/states';
import { toast } from '@/ui/toast';
import { holders } from './answers';
import { ArrearsByAge } from './arrears-by-age';
import styles from './business.module.css';
import { BuyerSteps } from './buyer-steps';
import { ClaimsAndPremiums } from './claims-and-premiums';
import { EntriesAndEndings } from './entries-and-endings';
import { ProducersBySales } from './producers-by-sales';
import { RecurringPremium } from './recurring-premium';

const describeCount = ({ day, countedAt }: Figures) =>
  `Cifras del ${formatLongDay(day)}, a las ${wallClockAt(countedAt).time}. Se calculan una vez por día. Las barras claras son del mes en curso.`;

const Charts = ({ figures }: { figures: Figures }) => (
  <>
    {figures.skipped > 0 && (
      <Notice tone="warning" title={`Estas cifras dejan afuera a ${holders(figures.skipped)}`}>
        No pudimos leer sus datos. Avise a quien administra el sistema.
      </Notice>
    )}
    {figures.lacksHistory && (
      <Notice
        tone="warning"
        title="Los premios, los siniestros y los productores están incompletos"
      >
        Cuando se calcularon, al libro diario le faltaban los movimientos anteriores a esta versión.
        En <Link to={paths.adminAccounting}>Contabilidad</Link> dice cómo completarlo.
      </Notice>
    )}
    <div className={styles.charts}>
      <RecurringPremium months={figures.months} />
      <EntriesAndEndings months={figures.months} />
      <ArrearsByAge arrears={figures.arrears} />
      <BuyerSteps months={figures.months} />
      <ClaimsAndPremiums months={figures.months} />
      <ProducersBySales figures={figures} />
    </div>
  </>
);

const notCounted = (
  <EmptyState title="Todavía no hay cifras" icon={ChartColumn}>
    Se calculan cada mañana. Para no esperar, use «Calcular ahora».
  </EmptyState>
);

export function BusinessPage() {
  const live = useLiveRecord(FIGURES_PATH);
  const latest = dataOf(live);
  const recount = useAction(async () => {
    const { isDone } = await callOperation('recountFigures', {});
    if (isDone) toast('Las cifras están al día', 'success');
    else toast('El cálculo sigue en marcha. Las cifras van a aparecer solas.');
  });
  return (
    <StaffScreen
      title="Cómo va el negocio"
      lead={latest && describeCount(latest)}
      aside={
        <Button
          variant="secondary"
          icon={RotateCw}
          busy={recount.isRunning}
          onClick={() => recount.run()}
        >
          Calcular ahora
        </Button>
      }
    >
      {recount.refusal && <Notice tone="danger">{recount.refusal.message}</Notice>}
      <LiveView live={live}>
        {(figures) => (figures ? <Charts figures={figures} /> : notCounted)}
      </LiveView>
    </StaffScreen>
  );
}
