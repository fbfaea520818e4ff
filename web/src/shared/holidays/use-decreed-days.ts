import { HOLIDAYS_PATH } from '@cobijo/domain/cover/holidays/records';
import { KNOWN_DECREED_DAYS, type DecreedDay } from '@cobijo/domain/shared/calendar/decreed-days';
import type { Live } from '@/lib/live/live';
import { useLiveRecord } from '@/lib/live/use-live-record';

export function useDecreedDays(): Live<readonly DecreedDay[]> {
  const config = useLiveRecord(HOLIDAYS_PATH);
  if (config.status !== 'ready') return config;
  return { status: 'ready', data: config.data?.days ?? KNOWN_DECREED_DAYS };
}
