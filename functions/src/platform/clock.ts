import { dayOf, latest, type Day } from '@cobijo/domain/shared/calendar/days';
import { DEMO_CLOCK_PATH } from '@cobijo/domain/shared/storage/demo-clock';
import type { Services } from './services';
import { read } from './store';

/** Today in Buenos Aires. Locally, the demo clock can put it ahead. */
export async function businessDay(services: Services, now = new Date()): Promise<Day> {
  const today = dayOf(now);
  const demo = services.sandboxUrl ? await read(services, DEMO_CLOCK_PATH) : null;
  return latest(today, demo?.today ?? today);
}
