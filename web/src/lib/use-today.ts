import { dayOf, latest, type Day } from '@cobijo/domain/shared/calendar/days';
import { useSyncExternalStore } from 'react';
import { useSession } from './session/session';

const CHECK_EVERY_MS = 15_000;

// One timer set for midnight would be late on a phone that slept through it.
function watchClock(onTick: () => void) {
  const timer = setInterval(onTick, CHECK_EVERY_MS);
  document.addEventListener('visibilitychange', onTick);
  return () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', onTick);
  };
}

const deviceDay = () => dayOf(new Date());

/** Today in Buenos Aires. A device whose clock is behind cannot go back past the server's day. */
export function useToday(): Day {
  const day = useSyncExternalStore(watchClock, deviceDay, deviceDay);
  const session = useSession();
  if (session.status !== 'signed-in') return day;
  return latest(day, session.member?.membership.judgedOn ?? day, session.demoDay ?? day);
}
