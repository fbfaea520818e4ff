import { ALL_PLANS } from '@cobijo/domain/catalogue/plans';
import { premiumOf, type PriceList, type DatedPrices } from '@cobijo/domain/catalogue/prices';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useState } from 'react';
import { Badge } from '@/ui/badge';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster } from '@/ui/layout';
import { WithdrawPricesDialog } from './withdraw-prices-dialog';

const BADGES = {
  coming: <Badge tone="info">Programados</Badge>,
  current: <Badge tone="success">Vigentes</Badge>,
  past: <Badge>Anteriores</Badge>,
};

export function DatedPricesCard({
  entry,
  list,
  time,
}: {
  entry: DatedPrices;
  list: PriceList;
  time: keyof typeof BADGES;
}) {
  const { from, monthly } = entry;
  const [isWithdrawing, setIsWithdrawing] = useState(false);
  const items = ALL_PLANS.map(({ id, title }) => ({
    term: title,
    value: `${formatMoney(monthly[id])} por mes, o ${formatMoney(premiumOf(monthly, id, 'annual'))} por año`,
  }));
  return (
    <Card title={`Desde el ${formatDay(from)}`} action={BADGES[time]}>
      <DescriptionList items={items} />
      {time === 'coming' && (
        <Cluster>
          <Button variant="secondary" size="sm" onClick={() => setIsWithdrawing(true)}>
            Retirar estos precios
          </Button>
        </Cluster>
      )}
      {isWithdrawing && (
        <WithdrawPricesDialog entry={entry} list={list} onClose={() => setIsWithdrawing(false)} />
      )}
    </Card>
  );
}
