import { describe, expect, test } from 'vitest';
import { addDays } from '../../shared/calendar/days';
import { pesos } from '../../shared/money';
import { ClaimDesk } from '../../testing/claims';
import { checklistOf } from './checklist';
import { factsOf } from './claim-types';
import type { DocumentKind } from './labels';
import { answer } from './member-moves';
import { nextStepOf } from './next-step';
import { isOpen } from './progress';
import type { ClaimBenefit } from './records';
import { correct } from './review-moves';
import { timelineOf } from './timeline';
import { ask, send, stayAtDesk } from '../../testing/claim-moves';

describe('the clocks of a claim reported on 2027-06-06', () => {
  test.each([
    ['no proof', [], '2027-06-21'],
    ['proof, with no extension', [0], '2027-06-21'],
    ['proof, for 10 days', [10], '2027-07-01'],
    ['proof', [undefined], '2027-07-21'],
    ['proof three times', [20, 20, undefined], '2027-07-21'],
  ])('with %s asked for, it can be rejected until its last day', (_, extensions, lastDay) => {
    const waiting = () => {
      const { desk, claim } = stayAtDesk();
      for (const days of extensions) ask(desk.on('2027-06-21'), claim, days);
      return { desk, claim };
    };
    const inTime = waiting();
    expect(inTime.desk.on(lastDay).reject(inTime.claim)).toMatchObject({
      status: 'rejected',
      decisionDue: lastDay,
    });

    const { desk, claim } = waiting();
    expect(desk.read(claim).workDue).toBe(addDays(lastDay, 1));
    desk.on(addDays(lastDay, 1));
    expect(() => desk.reject(claim)).toThrow('aceptado por silencio');
    expect(() => ask(desk, claim)).toThrow('aceptado por silencio');
  });

  test('silence is dated the day after the deadline, however late it is noticed', () => {
    const { desk, claim } = stayAtDesk();
    const silent = desk.on('2027-08-15').read(claim);
    expect(silent).toMatchObject({ status: 'accepted', amount: null, task: { kind: 'price' } });
    expect(silent.steps.at(-1)).toMatchObject({ kind: 'accepted-by-silence', on: '2027-06-22' });
    expect(() => desk.accept(claim, { amount: 0, reason: 'No' })).toThrow('mayor que cero');
    const facts = { ...factsOf(claim), benefit: 'newborn' } as const;
    expect(() =>
      desk.move(claim, 'staff', (fresh, now) =>
        correct(fresh, { facts, personName: 'Ana', reason: 'No' }, now),
      ),
    ).toThrow('solo se puede corregir el día del alta');
    expect(desk.accept(claim).instalments).toMatchObject([
      { amount: pesos(1_800_000), dueOn: '2027-06-21' },
    ]);
  });

  test('silence raises no ceiling, so a claim within its wait closes with nothing to pay', () => {
    const desk = new ClaimDesk();
    const claim = desk.stay('2027-03-01', 6);
    expect(() => desk.on('2027-03-22').accept(claim, { amount: 1 })).toThrow('carencia');
    expect(nextStepOf(desk.read(claim), desk.today)).toMatchObject({
      action: null,
      text: expect.stringMatching(/no corresponda un pago\. La carencia .* 01\/05\/2027/),
    });
    const closed = desk.accept(claim, { reason: 'En carencia' });
    expect([closed.status, closed.amount, isOpen(closed)]).toEqual(['accepted', 0, false]);
  });

  test('payment is due 15 days after the report, or after the last proof arrived', () => {
    const plain = stayAtDesk();
    expect(plain.desk.on('2027-06-20').accept(plain.claim).instalments[0]?.dueOn).toBe(
      '2027-06-21',
    );

    const { desk, claim } = stayAtDesk();
    send(desk, claim, 'discharge-report');
    ask(desk.on('2027-06-10'), claim);
    expect(send(desk.on('2027-06-12'), claim, 'other').status).toBe('awaiting-proof');
    expect(send(desk.on('2027-06-15'), claim, 'discharge-report')).toMatchObject({
      status: 'reported',
      decisionDue: '2027-07-21',
      task: { dueOn: '2027-06-30' },
    });
    ask(desk.on('2027-06-16'), claim);
    desk
      .on('2027-06-18')
      .move(claim, 'member', (fresh, now) =>
        answer(fresh, { requestId: 'a', message: 'Es el único' }, now),
      );
    send(desk.on('2027-06-25'), claim, 'other');
    const accepted = desk.accept(claim);
    expect(accepted.instalments[0]?.dueOn).toBe('2027-07-03');
    expect(
      timelineOf(accepted)
        .map(({ kind }) => kind)
        .join(' '),
    ).toBe(
      'reported documents proof-requested documents documents proof-arrived proof-requested answered proof-arrived documents accepted',
    );
  });

  test.each<[ClaimBenefit, DocumentKind, string]>([
    ['daily-allowance', 'discharge-report', '2027-07-06'],
    ['newborn', 'discharge-report', '2027-07-06'],
    ['fracture', 'specialist-report', '2027-07-01'],
    ['serious-illness', 'diagnosis-report', '2027-07-01'],
    ['renal-failure', 'diagnosis-report', '2027-07-01'],
    ['oncology', 'prescription', '2027-07-01'],
    ['histocompatibility', 'study-report', '2027-06-16'],
  ])('%s of 2027-06-01: its %s is in time until %s', (benefit, kind, dueOn) => {
    const isLateOn = (day: string) => {
      const desk = new ClaimDesk();
      const claim = desk.report({ benefit, eventOn: '2027-06-01', dischargedOn: '2027-06-06' });
      const checklist = checklistOf(send(desk.on(day), claim, kind), '2028-01-01');
      return checklist.find((item) => item.kind === kind)?.isLate;
    };
    expect([isLateOn(dueOn), isLateOn(addDays(dueOn, 1))]).toEqual([false, true]);
  });
});
