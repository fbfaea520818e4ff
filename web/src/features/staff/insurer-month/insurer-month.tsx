import { SAMPLE_WARNING } from '@cobijo/domain/insurer/settlement/agreement';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { Stack } from '@/ui/layout';
import { LiveView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';
import { EmptyState } from '@/ui/states';
import { AgreementCard } from './agreement-card';
import styles from './insurer-month.module.css';
import { MovementsCard } from './movements-card';
import { SettlementCard } from './settlement-card';
import { useSettledMonth } from './use-settled-month';

/** What the insurer is sent of a month, and the agreement that it is worked out by. */
export const InsurerMonth = ({ month }: { month: Month }) => (
  <LiveView live={useSettledMonth(month)}>
    {({ settlement, isFrozen, settings, closedThrough }) => {
      if (!settlement) return <EmptyState title="Este mes es anterior al primer cierre" />;
      const isClosed = closedThrough !== null && month <= closedThrough;
      return (
        <Stack>
          {settlement.agreement.isSample && (
            <Notice tone="warning" title="Calculada con valores de ejemplo">
              {SAMPLE_WARNING}{' '}
              {!isClosed &&
                'Dirección debe cargar los reales antes del cierre: después no cambian.'}
            </Notice>
          )}
          <div className={styles.columns}>
            <SettlementCard settlement={settlement} isFrozen={isFrozen} />
            <Stack>
              <MovementsCard month={month} isClosed={isClosed} />
              <AgreementCard month={month} settings={settings} closedThrough={closedThrough} />
            </Stack>
          </div>
        </Stack>
      );
    }}
  </LiveView>
);
