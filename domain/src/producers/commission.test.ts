import { describe, expect, it } from 'vitest';
import { parseInput } from '../shared/schema/parse';
import { producerSchemas } from './operations';
import { rateOf } from '../shared/rate';
import type { ProducerContact } from '../people/members/records';
import type { Producer } from './records';
import { producerIdOn, rateOn } from './commission';
import { reviewed, withRate } from './review';
import { commissionOf } from '../billing/journal/commission';

describe('a commission', () => {
  it.each([
    [4_900_000, 1000, 490_000],
    [4_900_004, 1250, 612_501],
    [4_900_003, 1250, 612_500],
    [210_600_000, 10_000, 210_600_000],
    [4_900_000, 0, 0],
  ])('on %i at %i is %i, and a reversal takes back just that', (amount, commissionRate, earned) => {
    expect(commissionOf({ amount, commissionRate })).toBe(earned);
    expect(commissionOf({ amount: -amount, commissionRate })).toBe(0 - earned);
  });

  it('goes to whoever had the client on the day of the payment', () => {
    const member = {
      producer: { id: 'third' } as ProducerContact,
      formerProducers: [
        { id: 'first', leftOn: '2027-02-10' },
        { id: null, leftOn: '2027-03-01' },
      ],
    };
    const days = ['2027-02-09', '2027-02-10', '2027-02-28', '2027-03-01'];
    expect(days.map((day) => producerIdOn(member, day))).toEqual(['first', null, null, 'third']);
  });
});

describe('a review', () => {
  const pending = { status: 'pending', revision: 0, dni: '', rates: [] } as unknown as Producer;
  const approval = { status: 'approved', dni: '99100200', licence: '1', rate: 1000 } as const;
  const note = 'Motivo';
  const approved = reviewed(pending, { ...approval, revision: 0 }, '2027-01-10')!;
  const raised = withRate(approved, 1500, '2027-02-01');
  const suspended = reviewed(raised, { status: 'suspended', note, revision: 1 }, '2027-03-01')!;

  it('keeps the rate of each day, which is 0 while suspended', () => {
    const back = reviewed(suspended, { ...approval, revision: 2 }, '2027-04-01')!;
    const days = ['2027-01-01', '2027-01-31', '2027-02-01', '2027-03-01', '2027-04-01'];
    expect(days.map((day) => rateOn(back, day))).toEqual([1000, 1000, 1500, 0, 1000]);
  });

  it('changes nothing when repeated', () => {
    expect(reviewed(approved, { ...approval, revision: 0 }, '2027-01-11')).toBeNull();
  });

  it.each([
    ['a late copy of an approval', suspended, { ...approval, revision: 0 }, 'está suspendido'],
    ['another rate', approved, { ...approval, rate: 1, revision: 0 }, 'está aprobado'],
    ['rejecting the approved', approved, { status: 'rejected', note, revision: 1 }, 'aprobado'],
    ['suspending the pending', pending, { status: 'suspended', note, revision: 0 }, 'pendiente'],
    ['a new DNI', suspended, { ...approval, dni: '99100201', revision: 2 }, 'no cambia'],
  ] as const)('refuses %s', (_, producer, verdict, message) => {
    expect(() => reviewed(producer, verdict, '2027-05-01')).toThrow(message);
  });
});

describe('input', () => {
  it('reads a percentage in hundredths', () => {
    const typed = ['10', '12,5', '12.5 %', '0', '7,25%', '100'];
    expect(typed.map(rateOf)).toEqual([1000, 1250, 1250, 0, 725, 10_000]);
  });

  it.each(['-1', '100,01', '12,345', '1.000', '$ 10', 'diez'])('refuses a rate of %s', (rate) => {
    const input = { producerId: 'x', rate };
    expect(() => parseInput(producerSchemas.setCommissionRate(), input)).toThrow('entre 0 y 100');
  });

  it('leaves a portfolio without a producer only when that is asked for', () => {
    const parse = (producerDni?: string) =>
      parseInput(producerSchemas.movePortfolio(), { producerId: 'x', producerDni, note: 'Baja' });
    expect(parse('0').producerDni).toBe('');
    expect(() => parse('')).toThrow('Elija quién');
    expect(() => parse()).toThrow('Elija quién');
  });
});
