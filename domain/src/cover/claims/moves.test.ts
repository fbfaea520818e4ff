import { describe, expect, test } from 'vitest';
import { addDays } from '../../shared/calendar/days';
import { pesos } from '../../shared/money';
import { ClaimDesk, FIVE_YEARS } from '../../testing/claims';
import { ANCHOR, months, payment, reversal, termFrom } from '../../testing/histories';
import { checklistOf } from './checklist';
import { claimProblems } from './claim-problems';
import { factsOf } from './claim-types';
import type { DocumentKind } from './labels';
import {
  addDocument,
  answer,
  askSecondLook,
  removeDocument,
  reportDischarge,
  withdraw,
} from './member-moves';
import { nextStepOf } from './next-step';
import { withPayment, type Pricing } from './pricing';
import { isOpen, withNewsRead } from './progress';
import type { Claim, ClaimBenefit } from './records';
import {
  addInstalment,
  answerSecondLook,
  correct,
  requestProof,
  resolveFlag,
} from './review-moves';
import { timelineOf } from './timeline';

/** A six-day stay, reported on 2027-06-06, that can pay 1.800.000. */
function stayAtDesk() {
  const desk = new ClaimDesk();
  return { desk, claim: desk.stay('2027-06-01', 6) };
}

const ask = (desk: ClaimDesk, claim: Claim, extensionDays?: number) =>
  desk.move(claim, 'staff', (fresh, now) =>
    requestProof(
      fresh,
      { requestId: now.at, message: 'Falta', kinds: ['discharge-report'], extensionDays },
      now,
    ),
  );

const send = (desk: ClaimDesk, claim: Claim, kind: DocumentKind) =>
  desk.move(claim, 'member', (fresh, now) => {
    const file = { id: now.at, name: 'foto.jpg', contentType: 'image/jpeg', size: 1, sha256: 'a' };
    return addDocument(
      fresh,
      { ...file, kind, by: 'member', addedOn: now.on, addedAt: now.at },
      now,
    );
  });

const pay = (desk: ClaimDesk, claim: Claim, part = 1) =>
  desk.move(claim, 'staff', (fresh, now) =>
    withPayment(fresh, part, { paidOn: now.on, paidBy: 'company', reference: '1' }, now),
  );

const instal = (desk: ClaimDesk, claim: Claim, pricing: Pricing) =>
  desk.move(claim, 'staff', (fresh, now) =>
    addInstalment(fresh, { ...pricing, requestId: now.at, reason: 'Cuota' }, now),
  );

const discharge = (desk: ClaimDesk, claim: Claim, day: string) =>
  desk.move(claim, 'member', (fresh, now) => reportDischarge(fresh, day, now));

const resolve = (desk: ClaimDesk, claim: Claim, outcome: 'keep' | 'cancel-unpaid' | 'reopen') =>
  desk.move(claim, 'staff', (fresh, now) => resolveFlag(fresh, { outcome, reason: 'Visto' }, now));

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

describe('a document sent by mistake', () => {
  const remove = (desk: ClaimDesk, claim: Claim, at: number, by: 'member' | 'staff' = 'member') =>
    desk.move(claim, by, (fresh, now) => removeDocument(fresh, fresh.documents[at]!.id, now));

  test('no longer counts as the proof that was asked for', () => {
    const { desk, claim } = stayAtDesk();
    send(desk, claim, 'other');
    ask(desk, claim);
    send(desk.on('2027-06-10'), claim, 'discharge-report');
    expect(remove(desk, claim, 0).status).toBe('reported');
    expect(remove(desk, claim, 0)).toMatchObject({ status: 'awaiting-proof', documents: [] });
    expect(send(desk.on('2027-06-12'), claim, 'discharge-report').task?.dueOn).toBe('2027-06-27');
  });

  test('can be removed only by a reviewer once a decision may rest on it', () => {
    const { desk, claim } = stayAtDesk();
    desk.accept(send(desk, claim, 'discharge-report'));
    send(desk, claim, 'other');
    expect(() => remove(desk, claim, 0)).toThrow('forma parte de la evaluación');
    remove(desk, claim, 1);
    expect(remove(desk, claim, 0, 'staff').documents).toEqual([]);
  });
});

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

describe('after a decision', () => {
  const askAgain = (desk: ClaimDesk, claim: Claim, message = 'Revísenlo') =>
    desk.move(claim, 'member', (fresh, now) => askSecondLook(fresh, message, now));
  const grant = (desk: ClaimDesk, claim: Claim, amount: number) =>
    desk.move(claim, 'staff', (fresh, now) =>
      answerSecondLook(fresh, { decision: 'accept', amount, reason: 'Sí' }, now),
    );

  test('the same decision changes nothing, and another is refused', () => {
    const { desk, claim } = stayAtDesk();
    const accepted = desk.accept(claim);
    expect(desk.accept(claim)).toEqual(accepted);
    expect(() => desk.accept(claim, { amount: 1 })).toThrow('ya figura como aceptado');
    expect(() => desk.reject(claim)).toThrow('ya figura como aceptado');
    expect(() => desk.move(claim, 'member', withdraw)).toThrow('no se puede retirar');
    expect(() => askAgain(desk, claim)).toThrow('aceptado en parte');
  });

  test('a second look can be asked for once, is never won by silence, and keeps to the ceiling', () => {
    const { desk, claim } = stayAtDesk();
    desk.reject(claim);
    askAgain(desk, claim);
    expect(desk.on('2027-09-01').read(claim)).toMatchObject({
      status: 'rejected',
      task: { kind: 'second-look', dueOn: '2027-06-21' },
    });
    expect(grant(desk, claim, pesos(1_000_000))).toMatchObject({
      status: 'accepted',
      amount: pesos(1_000_000),
    });
    expect(() => askAgain(desk, claim, 'Otra vez')).toThrow('una sola vez');
  });

  test("what the member adds puts it back in the reviewers' queue, until it is read", () => {
    const { desk, claim } = stayAtDesk();
    send(desk, claim, 'other');
    expect(desk.reject(claim).task).toBeNull();
    const written = desk.move(claim, 'member', (fresh, now) =>
      answer(fresh, { requestId: 'a', message: 'El alta fue otro día' }, now),
    );
    expect(written.task?.kind).toBe('message');
    expect(desk.move(claim, 'staff', withNewsRead).task).toBeNull();
    expect(send(desk, claim, 'other').task?.kind).toBe('message');
  });

  test("a flag does not hide a second look's deadline", () => {
    const { desk, claim } = stayAtDesk();
    askAgain(desk, pay(desk, desk.accept(claim, { amount: 100 })));
    desk.ledger.push(reversal(FIVE_YEARS, '2027-06-07', 'chargeback'));
    expect(desk.on('2027-06-07').read(claim).task).toEqual({ kind: 'flag', dueOn: '2027-06-21' });
  });

  test('a second look tops up a stay that was accepted in part, and uses no day twice', () => {
    const { desk, claim } = stayAtDesk();
    desk.accept(claim, { amount: pesos(1_000_000) });
    askAgain(desk, pay(desk, claim));
    expect(() => grant(desk, claim, pesos(800_001))).toThrow('superar');
    const topped = grant(desk, claim, pesos(800_000));
    expect(topped).toMatchObject({ status: 'accepted', amount: pesos(1_800_000) });
    expect(claimProblems(topped, [topped], [])).toEqual([]);
    expect(claimProblems(topped, [topped, { ...topped, id: 'copy' }], [])).toHaveLength(1);
  });
});

describe('a change to what a claim relied on', () => {
  const [first, second, third] = [payment(ANCHOR), payment('2027-02-20'), payment('2027-03-01')];
  function accepted(eventOn: string) {
    const desk = new ClaimDesk([first, second, third]);
    return {
      desk,
      claim: desk.accept(desk.report({ benefit: 'fracture', eventOn }, '2027-04-02'), {
        amount: 100,
      }),
    };
  }

  test.each([
    [first, '2027-01-31', 'premium-reversed'],
    [second, '2027-02-28', undefined],
    [second, '2027-03-01', 'premium-reversed'],
    [first, '2027-04-01', 'premium-reversed'],
    [third, '2027-03-31', undefined],
    [third, '2027-04-01', 'premium-reversed'],
  ])(
    'reversal %#: an event relies on each premium up to the one for its day',
    (premium, eventOn, cause) => {
      const { desk, claim } = accepted(eventOn);
      desk.ledger.push(reversal(premium, '2027-04-10', 'chargeback'));
      expect(desk.on('2027-04-10').read(claim).flag?.cause).toBe(cause);
    },
  );

  test('a flag is raised once, and goes by itself if the money stands again', () => {
    const { desk, claim } = accepted('2027-04-01');
    desk.ledger.push(reversal(third, '2027-04-10', 'undone'));
    expect(desk.read(claim).task?.kind).toBe('flag');
    desk.ledger.push({
      ...payment('2027-03-01', months(1), 'again'),
      kind: 'payment',
      replaces: third.id,
    });
    expect(desk.read(claim).flag).toBeNull();
    desk.ledger.push(reversal(second, '2027-04-11'));
    expect(desk.read(claim).flag).not.toBeNull();
    resolve(desk, claim, 'keep');
    expect(desk.on('2027-05-01').read(claim)).toMatchObject({ flag: null, amount: 100 });
  });

  test('a backdated ending flags an accepted claim', () => {
    const { desk, claim } = accepted('2027-04-01');
    desk.member.terms = [termFrom(ANCHOR, { ending: { reason: 'fraud', endsOn: '2027-03-15' } })];
    expect(desk.read(claim)).toMatchObject({ flag: { cause: 'cover-changed' }, maxPayable: 0 });
    const cancelled = resolve(desk, claim, 'cancel-unpaid');
    expect([cancelled.amount, isOpen(cancelled)]).toEqual([0, false]);
  });

  test('a payment that fills the gap flags a rejected claim, which can be opened again', () => {
    const desk = new ClaimDesk([first]);
    const claim = desk.reject(desk.report({ benefit: 'fracture', eventOn: '2027-04-02' }));
    desk.ledger.push(payment('2027-03-29'));
    expect(desk.read(claim).flag?.cause).toBe('cover-changed');
    expect(resolve(desk, claim, 'reopen')).toMatchObject({
      task: { kind: 'second-look' },
      maxPayable: pesos(20_000_000),
    });
  });
});

test('the member is always told what is next, and never promised a day that has gone', () => {
  const desk = new ClaimDesk();
  const claim = desk.report({ benefit: 'fracture', eventOn: '2027-06-01' }, '2027-06-08');
  const next = (day = desk.today) => nextStepOf(desk.claims[0]!, day);
  expect(next().action).toBe('late-reason');
  desk.move(claim, 'member', (fresh, now) =>
    answer(fresh, { requestId: 'a', message: 'Sin señal', isLateReason: true }, now),
  );
  expect(next()).toMatchObject({ action: 'documents', dueOn: '2027-07-01' });
  send(desk, claim, 'specialist-report');
  expect(next().action).toBe('payee');
  const payee = { capacity: 'insured', approval: 'not-needed' } as Claim['payee'];
  desk.move(claim, 'member', (fresh) => ({ ...fresh, payee }));
  expect(next()).toMatchObject({ turn: 'us', text: 'Le respondemos a más tardar el 23/06/2027.' });
  expect(next('2027-06-24').title).toBe('Falta fijar el importe');
  desk.accept(claim, { amount: pesos(5000) });
  expect(next('2027-06-23').text).toMatch(/^Le pagamos \$.5\.000 a más tardar el 23\/06\/2027/);
  expect(next('2027-06-24').text).toMatch(/^El plazo venció el 23\/06\/2027/);
  pay(desk, claim);
  expect(next()).toMatchObject({ turn: 'nobody', title: 'Su siniestro está pagado' });
});
