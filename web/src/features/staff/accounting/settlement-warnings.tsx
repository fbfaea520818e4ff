import { agreementFor, SAMPLE_WARNING } from '@cobijo/domain/insurer/settlement/agreement';
import {
  NO_SETTLEMENT_SETTINGS,
  SETTLEMENT_SETTINGS_PATH,
} from '@cobijo/domain/insurer/settlement/records';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { Link } from 'react-router-dom';
import { useLiveRecord } from '@/lib/live/use-live-record';
import { Notice } from '@/ui/notice';
import { tabAddress } from './address';

/** What only an owner can put right, and only before these months are closed. */
export function SettlementWarnings({ months }: { months: Month[] }) {
  const stored = useLiveRecord(SETTLEMENT_SETTINGS_PATH);
  const last = months.at(-1);
  if (stored.status !== 'ready' || !last) return null;
  const { agreements, settledElsewhereThrough } = stored.data ?? NO_SETTLEMENT_SETTINGS;
  const toRemit = months.filter((month) => month > (settledElsewhereThrough ?? ''));
  const usesSamples = toRemit.some((month) => agreementFor(agreements, month).isSample);
  if (!usesSamples && toRemit.length < 2) return null;
  return (
    <Notice tone="warning" title="La liquidación queda fija al cerrar">
      {usesSamples && `${SAMPLE_WARNING} `}
      {toRemit.length > 1 &&
        `Se va a anotar una rendición por cada uno de los ${toRemit.length} meses, salvo los que figuren como ya rendidos. `}
      Dirección puede corregirlo en{' '}
      <Link to={{ search: tabAddress(last, 'aseguradora') }}>Aseguradora</Link>.
    </Notice>
  );
}
