import type { DecreedDay } from '../../shared/calendar/decreed-days';
import type { Stored } from '../../shared/storage/stored';

/** `config/holidays`. The known decreed days apply until it exists. */
export interface HolidayConfig extends Stored {
  days: DecreedDay[];
}
