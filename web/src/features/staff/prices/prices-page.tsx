import { PRICES_PATH } from '@cobijo/domain/billing/prices/records';
import { PREMIUM_CHANGE } from '@cobijo/domain/catalogue/policy';
import { LAUNCH_PRICES } from '@cobijo/domain/catalogue/prices';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { useToday } from '@/lib/use-today';
import { StaffScreen } from '@/shared/staff/staff-screen';
import { Columns, Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { DatedPricesCard } from './dated-prices-card';
import { NewPricesForm } from './new-prices-form';

const PAST_SHOWN = 12;

export function PricesPage() {
  const config = useLiveRecord(PRICES_PATH);
  const today = useToday();
  return (
    <StaffScreen
      title="Precios"
      lead={
        'Un precio nuevo rige para quien compra desde el día que usted elija. ' +
        'Cada titular recibe un aviso por correo y lo paga desde su primera renovación, al ' +
        `menos ${PREMIUM_CHANGE.noticeDays} días después de que ese aviso salga.`
      }
    >
      <LiveView live={config}>
        {(stored) => {
          const list = stored?.list ?? LAUNCH_PRICES;
          const current = Math.max(
            0,
            list.findLastIndex(({ from }) => from <= today),
          );
          const timeOf = (index: number) =>
            index > current ? 'coming' : index === current ? 'current' : 'past';
          const cards = list.map((entry, index) => (
            <DatedPricesCard key={entry.from} entry={entry} list={list} time={timeOf(index)} />
          ));
          return (
            <Columns>
              <Stack>{cards.slice(Math.max(0, current - PAST_SHOWN)).reverse()}</Stack>
              <div>
                <NewPricesForm list={list} today={today} />
              </div>
            </Columns>
          );
        }}
      </LiveView>
    </StaffScreen>
  );
}
