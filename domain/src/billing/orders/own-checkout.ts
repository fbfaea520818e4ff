import type { Day } from '../../shared/calendar/days';
import type { Order } from './records';

/**
 * The member went to pay this order by card, signed in, and still can. Replacing it would send that
 * money to the held list, so someone who only knows their e-mail may not.
 */
export const awaitsOwnCard = (
  { isAnonymous, checkout }: Pick<Order, 'isAnonymous' | 'checkout'>,
  today: Day,
) => !isAnonymous && !!checkout && today <= checkout.lastDay;
