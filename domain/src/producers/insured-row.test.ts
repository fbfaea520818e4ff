import { describe, expect, it } from 'vitest';
import { quote } from '../billing/orders/quote';
import { LAUNCH_PRICES } from '../catalogue/prices';
import { stateOn } from '../membership/standing';
import { ENDING_REASONS, type Ending, type Membership } from '../membership/types';
import type { Member } from '../people/members/records';
import { addDays } from '../shared/calendar/days';
import { pesos } from '../shared/money';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  MONTHLY,
  months,
  payment,
  reversal,
  termFrom,
} from '../testing/histories';
import { debtOn, fallingOverdueSoon } from './client-standing';
import { insuredRowOf } from './insured-row';
import { producerQueries } from './queries';
import { insuredTermsOf } from './search';
import { reminderText, whatsAppLink } from './whatsapp';

const PERSON = {
  id: 'ana',
  firstName: 'Ana',
  lastName: 'Núñez',
  cuil: '27992345697',
  birthDate: '1985-03-01',
  address: 'Calle de Ejemplo 456',
  city: 'Rosario',
  email: 'ana@example.com',
  phone: '+541155550123',
  createdAt: '2027-01-30T15:00:00.000Z',
  debit: null,
};

const rowOf = (membership: Membership) => insuredRowOf({ ...PERSON, membership } as Member);
const endedBy = (reason: Ending['reason'], endsOn: string, ledger = [FIRST]) =>
  membershipOf(ledger, { terms: [termFrom(ANCHOR, { ending: { reason, endsOn } })] });

describe('a row', () => {
  it('holds no birth date, address, CUIL, declaration or ending', () => {
    const text = JSON.stringify(rowOf(endedBy('death', '2027-02-10')));
    for (const secret of ['1985', 'Calle', 'Rosario', PERSON.cuil, 'declaration-1', 'death'])
      expect(text).not.toContain(secret);
  });

  it.each([[[FIRST]], [[FIRST, reversal(FIRST, '2027-02-10', 'undone')]]])(
    'is the same whatever ended the term (%#)',
    (ledger) => {
      const rows = ENDING_REASONS.map((reason) => rowOf(endedBy(reason, '2027-02-10', ledger)));
      expect(new Set(rows.map((row) => JSON.stringify(row))).size).toBe(1);
    },
  );

  it.each(['nuñ', 'ANA NUNEZ', '99.234.569', '27-99234569-7', 'P-100000001', 'Ana@example.com'])(
    'is found by %s',
    (typed) => {
      const { searchKeys, searchWords } = rowOf(membershipOf([FIRST]));
      const found = producerQueries
        .insuredMatching('x', insuredTermsOf(typed))
        .where.map(([field, , value]) =>
          field === 'searchKeys'
            ? searchKeys.includes(String(value))
            : searchWords[field.replace('searchWords.', '')],
        );
      expect(new Set(found)).toEqual(new Set([true]));
    },
  );
});

const SECOND = payment('2027-02-20');

describe.each([
  ['one payment', ANCHOR, membershipOf([FIRST])],
  ['a reinstatement', '2027-04-11', membershipOf([FIRST, payment('2027-04-10', months(2))])],
  ['a part payment', '2027-04-10', membershipOf([FIRST, payment('2027-04-10')])],
  ['a reversal', '2027-04-05', membershipOf([FIRST, SECOND, reversal(SECOND, '2027-04-05')])],
  ['an ending with the paid time', ANCHOR, endedBy('cancellation', '2027-03-01')],
  ['no payment', ANCHOR, membershipOf([])],
])('after %s', (_, since, membership) => {
  const row = rowOf(membership);
  const days = Array.from({ length: 200 }, (_, ahead) => addDays(since, ahead));
  const overdueDays = days.filter((day) => /grace|suspended/.test(stateOn(membership, day)));

  it('the overdue span is exactly the days of grace and suspension', () => {
    const { overdue } = row;
    expect(days.filter((day) => overdue && overdue.from <= day && day <= overdue.through)).toEqual(
      overdueDays,
    );
  });

  it('the debt is what the client is asked to pay', () => {
    expect(overdueDays.map((day) => debtOn(row, LAUNCH_PRICES, day)?.amount)).toEqual(
      overdueDays.map((day) => quote(membership, MONTHLY, LAUNCH_PRICES, day)?.total),
    );
  });
});

describe('a debt', () => {
  const row = rowOf(membershipOf([FIRST]));

  it.each([
    ['2027-02-21', 'active', 49_000, '2027-02-28', 7],
    ['2027-03-01', 'grace', 49_000, '2027-03-30', 29],
    ['2027-04-10', 'suspended', 98_000, '2027-05-30', 50],
    ['2027-05-30', 'suspended', 147_000, '2027-05-30', 0],
  ])('on %s is %s', (day, state, amount, lastDay, daysLeft) => {
    expect(debtOn(row, LAUNCH_PRICES, day)).toMatchObject({
      state,
      amount: pesos(amount),
      lastDay,
      daysLeft,
    });
  });

  it.each(['2027-02-25', '2027-03-10', '2027-04-10'])(
    'is not chased on %s once the client has cancelled',
    (day) => {
      const leaving = rowOf(endedBy('cancellation', '2027-05-01'));
      expect([leaving.overdue, debtOn(leaving, LAUNCH_PRICES, day)]).toEqual([null, null]);
    },
  );

  it('is gone once the term has lapsed', () => {
    expect(debtOn(row, LAUNCH_PRICES, '2027-05-31')).toBeNull();
  });

  it('is due soon from a week before the charge date through that date', () => {
    const isSoon = (day: string) => {
      const { from, through } = fallingOverdueSoon(day);
      return from <= row.overdue!.from && row.overdue!.from <= through;
    };
    const days = ['2027-02-20', '2027-02-21', '2027-02-28', '2027-03-01'];
    expect(days.map(isSoon)).toEqual([false, true, true, false]);
  });

  it('is not simply asked for on WhatsApp while a debit may be taking it', () => {
    const debt = debtOn(row, LAUNCH_PRICES, '2027-03-01')!;
    const names = { clientName: 'Ana', producerName: 'Marta', brand: 'Cobijo' };
    const text = reminderText({
      ...names,
      debt,
      paymentUrl: 'https://example.com',
      hasDebit: true,
    });
    expect(text).toContain('para no pagar dos veces');
    expect(text).not.toContain('Puede pagar');
  });

  it.each(['+541155550123', '+5491155550123'])('is chased on WhatsApp at %s', (phone) => {
    const text = reminderText({
      clientName: 'Ana & Co #1',
      producerName: 'Marta Quiroga',
      brand: 'Cobijo',
      debt: debtOn(row, LAUNCH_PRICES, '2027-04-10')!,
      paymentUrl: 'https://example.com/payment',
    });
    const { pathname, searchParams } = new URL(whatsAppLink(phone, text));
    expect(pathname).toBe('/5491155550123');
    expect(searchParams.get('text')).toMatch(
      /Ana & Co #1.*pague \$\s98\.000 hasta el 29\/04\/2027.*otra cuota.*30\/05\/2027.*https:\/\/example.com\/payment/s,
    );
  });
});
