// The compiler checks these, in the type check. They sit here to reach operations and records.
import { expectTypeOf, test } from 'vitest';
import type { LedgerEntry } from '../billing/ledger/records';
import { BILLING_MONTHS } from '../catalogue/prices';
import {
  addMonths,
  addDays,
  lastDayOf,
  earliest,
  monthOf,
  type Day,
  type Month,
  type Instant,
} from '../shared/calendar/days';
import { pesos, sumOf, type Centavos, type Rate } from '../shared/money';
import type { DueMark } from '../shared/storage/due-mark';
import type { OperationInput } from './operations';

test('a day, a month, an instant and a due mark do not pass for one another', () => {
  expectTypeOf<Day>().not.toExtend<Month>();
  expectTypeOf<Day>().not.toExtend<Instant>();
  expectTypeOf<Day>().not.toExtend<DueMark>();
  expectTypeOf<Month>().not.toExtend<Day>();
  expectTypeOf<Month>().not.toExtend<Instant>();
  expectTypeOf<Month>().not.toExtend<DueMark>();
  expectTypeOf<Instant>().not.toExtend<Day>();
  expectTypeOf<Instant>().not.toExtend<Month>();
  expectTypeOf<Instant>().not.toExtend<DueMark>();
  expectTypeOf<DueMark>().not.toExtend<Day>();
  expectTypeOf<DueMark>().not.toExtend<Month>();
  expectTypeOf<DueMark>().not.toExtend<Instant>();
});

test('a number of months or a rate does not pass for money, nor centavos for pesos', () => {
  expectTypeOf(BILLING_MONTHS.annual).not.toExtend<Centavos>();
  expectTypeOf<LedgerEntry['commissionRate']>().not.toExtend<Centavos>();
  expectTypeOf<Centavos>().not.toExtend<Rate>();
  expectTypeOf<Centavos>().not.toExtend<Parameters<typeof addMonths>[1]>();
  expectTypeOf<Centavos>().not.toExtend<Parameters<typeof pesos>[0]>();
});

test('a literal needs no cast', () => {
  expectTypeOf<'2027-01-31'>().toExtend<Day>();
  expectTypeOf<4_900_000>().toExtend<Centavos>();
});

test('what the calendar and money functions give keeps its unit', () => {
  expectTypeOf(addDays).returns.toEqualTypeOf<Day>();
  expectTypeOf(lastDayOf).returns.toEqualTypeOf<Day>();
  expectTypeOf(earliest).returns.toEqualTypeOf<Day>();
  expectTypeOf(monthOf).returns.toEqualTypeOf<Month>();
  expectTypeOf(new Date(0).toISOString()).toEqualTypeOf<Instant>();
  expectTypeOf(sumOf).returns.toEqualTypeOf<Centavos>();
});

test("an operation's parsed input keeps its units", () => {
  expectTypeOf<OperationInput<'endTerm'>['day']>().not.toExtend<Month>();
  expectTypeOf<OperationInput<'register'>['birthDate']>().not.toExtend<Instant>();
  expectTypeOf<OperationInput<'reportTransfer'>['paidOn']>().not.toExtend<Month>();
  expectTypeOf<OperationInput<'importMember'>['chargeDate']>().not.toExtend<Month>();
  expectTypeOf<OperationInput<'uploadCertificate'>['month']>().not.toExtend<Day>();
  expectTypeOf<OperationInput<'settleRefund'>['amount']>().not.toExtend<Rate>();
  expectTypeOf<OperationInput<'freeStatementRow'>['credit']['amount']>().not.toExtend<Rate>();
});
