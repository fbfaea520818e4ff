import { HOLIDAYS_PATH } from '@cobijo/domain/cover/holidays/records';
import { collections } from '@cobijo/domain/registry/collections';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import {
  KNOWN_DECREED_DAYS,
  MAX_DECREED_DAYS,
  type DecreedDay,
} from '@cobijo/domain/shared/calendar/decreed-days';
import { invalidField } from '@cobijo/domain/shared/refusal';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import type { Operation } from '../../../platform/operation';
import { stored } from '../../../platform/store';

const replaceDay = (context: Context, day: Day, entry: DecreedDay | null) =>
  transact(context, async (change) => {
    const before = (await change.get(HOLIDAYS_PATH))?.days ?? KNOWN_DECREED_DAYS;
    if (before.find((each) => each.day === day)?.name === entry?.name) return null;
    const days = [...before.filter((each) => each.day !== day), ...(entry ? [entry] : [])];
    if (days.length > MAX_DECREED_DAYS) {
      throw invalidField(
        'day',
        `La lista admite hasta ${MAX_DECREED_DAYS} días. Quite los más antiguos.`,
      );
    }
    change.set(collections.config, {
      ...stored('holidays'),
      days: days.sort((a, b) => a.day.localeCompare(b.day)),
    });
    change.audit(entry ? 'decreed-day-added' : 'decreed-day-removed', null, { day });
    return null;
  });

export const addDecreedDay: Operation<'addDecreedDay'> = {
  access: 'jobs.manage',
  run: (context, entry) => replaceDay(context, entry.day, entry),
};

export const removeDecreedDay: Operation<'removeDecreedDay'> = {
  access: 'jobs.manage',
  run: (context, { day }) => replaceDay(context, day, null),
};
