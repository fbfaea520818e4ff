import type { Day } from '@cobijo/domain/shared/calendar/days';
import type { Faults } from '../faults';
import { Rejection } from '../rejection';
import type { Notifier } from './notifier';
import type { openRecords } from './records';

/** The seller's account at the stand-in Mercado Pago. */
export interface Account {
  saved: ReturnType<typeof openRecords>;
  notifier: Notifier;
  faults: Faults;
  /** The sandbox's own address. */
  url: string;
  today: () => Promise<Day>;
}

export const nextId = ({ saved }: Account) => ++saved.value.lastId;

export function byId<Doc extends { id: string | number }>(records: Doc[], id: unknown) {
  const record = records.find((each) => String(each.id) === String(id));
  if (record) return record;
  throw new Rejection('No encontramos esa operación.', {
    status: 404,
    error: 'not_found',
    message: 'Resource not found',
    code: 2000,
  });
}
