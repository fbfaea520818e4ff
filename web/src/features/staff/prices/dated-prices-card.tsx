import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import { premiumOf, type DatedPrices } from '@cobijo/domain/catalogue/prices';
import { formatMoney } from '@cobijo/domain/shared/money';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { toast } from '@/ui/toast';

const BADGES = {
  coming: <Badge tone="info">Programados</Badge>,
  current: <Badge tone="success">Vigentes</Badge>,
  past: <Badge>Anteriores</Badge>,
};

export function DatedPricesCard({
  entry: { from, monthly },
  time,
}: {
  entry: DatedPrices;
  time: keyof typeof BADGES;
}) {
  const { run, isRunning, refusal } = useAction(async () => {
    await callOperation('withdrawPrices', { from });
    toast('Se retiraron los precios programados', 'success');
  });
  const items = ALL_PLANS.map(({ id, title }) => ({
    term: title,
    value: `${formatMoney(monthly[id])} por mes, o ${formatMoney(premiumOf(monthly, id, 'annual'))} por año`,
  }));
  return (
    <Card title={`Desde el ${formatDay(from)}`} action={BADGES[time]}>
      <DescriptionList items={items} />
      {time === 'coming' && (
        <Cluster>
          <Button variant="secondary" size="sm" busy={isRunning} onClick={() => run()}>
            Retirar estos precios
          </Button>
          <Muted small>Los avisos ya enviados no se retractan.</Muted>
        </Cluster>
      )}
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Card>
  );
}
