import type { MonthFigures } from '@cobijo/domain/business/figures/records';
import { formatMoney } from '@cobijo/domain/shared/money';
import { Card } from '@/ui/card';
import { MonthChart } from '@/ui/charts/month-chart';
import { Muted, Stack } from '@/ui/layout';
import { recurringAnswer } from './answers';
import styles from './business.module.css';

export function RecurringPremium({ months }: { months: MonthFigures[] }) {
  const answer = recurringAnswer(months);
  return (
    <Card title="Premio recurrente" tone="soft" className={styles.wide}>
      <div className={styles.lead}>
        <Stack gap={2}>
          <p className={styles.headline}>{formatMoney(months.at(-1)?.recurring.amount ?? 0)}</p>
          <p className={styles.answer}>{answer}</p>
          <Muted small>
            Es lo que pagarían en un mes quienes tienen cobertura, cada uno a su precio y con
            impuestos. Un plan anual cuenta por su doceava parte. No es dinero cobrado.
          </Muted>
        </Stack>
        <MonthChart
          label="Premio recurrente por mes"
          summary={answer}
          unit="money"
          months={months.map(({ month }) => month)}
          series={[
            { name: 'Premio recurrente', values: months.map(({ recurring }) => recurring.amount) },
          ]}
        />
      </div>
    </Card>
  );
}
