import type { DecreedDay } from '../../shared/calendar/decreed-days';
import type { Path } from '../../shared/storage/collection';
import type { Stored } from '../../shared/storage/stored';

/** `config/holidays`. The known decreed days apply until it exists. */
export interface HolidayConfig extends Stored {
  days: DecreedDay[];
}

export const HOLIDAYS_PATH: Path<HolidayConfig> = 'config/holidays';
