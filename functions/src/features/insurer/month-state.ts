import { BOOKS_STATE_PATH } from '@cobijo/domain/billing/journal/records';
import { collections } from '@cobijo/domain/registry/collections';
import { monthOf, type Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Context } from '../../platform/context';
import { read } from '../../platform/store';

export const stillClosing = (month: Month) =>
  new Refusal(
    'conflict',
    `El cierre de ${formatMonth(month)} todavía se está completando. Vuelva a intentar en unos minutos.`,
  );

/** For a month with no frozen record: refuses unless it has begun and is open. Gives the last closed. */
export async function checkMonthIsOpen(context: Context, month: Month): Promise<Month | null> {
  if (month > monthOf(context.today))
    throw new Refusal('not-found', `El mes de ${formatMonth(month)} todavía no empezó.`);
  const closedThrough = (await read(context, BOOKS_STATE_PATH))?.closedThrough ?? null;
  if (!closedThrough || month > closedThrough) return closedThrough;
  if (await read(context, collections.closedMonths.doc(month))) throw stillClosing(month);
  throw new Refusal('not-found', `El mes de ${formatMonth(month)} es anterior al primer cierre.`);
}
