import { describe, expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import { ClaimDesk } from '../../testing/claims';
import { ANCHOR, termFrom } from '../../testing/histories';
import { discharge, instal, pay, resolve } from '../../testing/claim-moves';

describe('a stay that goes on', () => {
  function admitted() {
    const desk = new ClaimDesk();
    return { desk, claim: desk.report({ benefit: 'daily-allowance', eventOn: '2027-06-01' }) };
  }

  test('is paid in instalments, each for days of its own', () => {
    const { desk, claim } = admitted();
    expect(() => desk.on('2027-06-03').accept(claim, { amount: 1 })).toThrow('Lleva 3 días');
    desk.on('2027-06-10').accept(claim, { amount: pesos(2_000_000) });
    expect(pay(desk, claim)).toMatchObject({ status: 'accepted', isContinuing: true });
    // What was not given for the first ten days does not pass on to the next.
    expect(() => instal(desk, claim, { amount: 1 })).toThrow('No hay un importe');
    desk.on('2027-06-20');
    expect(() => instal(desk, claim, { amount: pesos(1_500_001), days: 5 })).toThrow('superar');
    instal(desk, claim, { amount: pesos(1_500_000), days: 5 });
    expect(discharge(desk.on('2027-06-25'), claim, '2027-06-22')).toMatchObject({
      assessment: { room: pesos(2_100_000) },
      task: { kind: 'instalment', dueOn: '2027-07-10' },
    });
    const { instalments } = instal(desk.on('2027-06-28'), claim, { amount: pesos(2_100_000) });
    expect(instalments.map(({ days, dueOn }) => [days[0], days.length, dueOn])).toEqual([
      ['2027-06-01', 10, '2027-06-16'],
      ['2027-06-11', 5, '2027-07-05'],
      ['2027-06-16', 7, '2027-07-10'],
    ]);
    expect(pay(desk, claim, 3).status).toBe('accepted');
    expect(pay(desk, claim, 2)).toMatchObject({
      status: 'paid',
      amount: pesos(5_600_000),
      task: null,
      workDue: null,
    });
  });

  test('ends by itself with its ninetieth day', () => {
    const { desk, claim } = admitted();
    expect(desk.on('2027-08-28').accept(claim).isContinuing).toBe(true);
    expect(instal(desk.on('2027-09-30'), claim, { amount: pesos(300_000) })).toMatchObject({
      isContinuing: false,
      amount: pesos(27_000_000),
    });
  });

  test('is flagged when its discharge turns out to be before days already accepted', () => {
    const { desk, claim } = admitted();
    desk.on('2027-06-10').accept(claim);
    expect(discharge(desk, claim, '2027-06-08').flag?.cause).toBe('overpaid');
    expect(resolve(desk, claim, 'cancel-unpaid')).toMatchObject({ amount: 0, flag: null });
    const { instalments } = instal(desk, claim, { amount: pesos(2_400_000) });
    expect(instalments).toMatchObject([{ part: 2, amount: pesos(2_400_000) }]);
  });

  const DIED = [termFrom(ANCHOR, { ending: { reason: 'death', endsOn: '2027-06-08' } })];

  test("ends with the holder's death, though nobody reports a discharge", () => {
    const { desk, claim } = admitted();
    desk.member.terms = DIED;
    expect(desk.on('2027-06-20').accept(claim)).toMatchObject({
      amount: pesos(2_400_000),
      isContinuing: false,
    });
  });

  test('is flagged, once, when a death is recorded for before days already accepted', () => {
    const { desk, claim } = admitted();
    desk.on('2027-06-10').accept(claim, { amount: pesos(1_000_000) });
    desk.member.terms = DIED;
    expect(desk.read(claim).flag?.cause).toBe('overpaid');
    resolve(desk, claim, 'keep');
    expect(desk.on('2027-06-11').read(claim)).toMatchObject({ flag: null, task: null });
  });

  test('long-term care draws on one limit, even after it ends and comes back', () => {
    const desk = new ClaimDesk();
    const claim = desk.report({ benefit: 'long-term-care', eventOn: '2027-06-01' });
    desk.accept(claim, { amount: pesos(8_000_000) });
    expect(instal(desk.on('2027-07-01'), claim, { amount: 0, isLast: true }).isContinuing).toBe(
      false,
    );
    expect(pay(desk, claim).status).toBe('paid');
    desk.on('2028-03-01');
    expect(() => instal(desk, claim, { amount: pesos(12_000_001) })).toThrow('superar');
    expect(instal(desk, claim, { amount: pesos(12_000_000) })).toMatchObject({
      status: 'accepted',
      isContinuing: false,
    });
  });
});
