import { HOLIDAYS_PATH } from '@cobijo/domain/cover/holidays/records';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { KNOWN_DECREED_DAYS } from '@cobijo/domain/shared/calendar/decreed-days';
import type { Context } from '../../platform/context';
import { read } from '../../platform/store';

/** Read outside any transaction, since locking it would queue every payment. */
export async function loadDecreedDays(context: Context): Promise<Day[]> {
  return ((await read(context, HOLIDAYS_PATH))?.days ?? KNOWN_DECREED_DAYS).map(({ day }) => day);
}
