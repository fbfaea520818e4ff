import { pricesOn, type PriceList } from '../../catalogue/prices';
import { addDays, type Day } from '../../shared/calendar/days';

/** What prices dated `from` would follow, replace, and be followed by. */
export const scheduleAround = (list: PriceList, from: Day) => ({
  dayBefore: pricesOn(list, addDays(from, -1)),
  sameDay: list.find((entry) => entry.from === from) ?? null,
  next: list.find((entry) => entry.from > from) ?? null,
});
