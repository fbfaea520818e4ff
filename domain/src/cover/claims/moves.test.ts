import { describe, expect, test } from 'vitest';
import { pesos } from '../../shared/money';
import { ClaimDesk, FIVE_YEARS } from '../../testing/claims';
import { ANCHOR, months, payment, reversal, termFrom } from '../../testing/histories';
import { claimProblems } from './claim-problems';
import { answer, askSecondLook, removeDocument, withdraw } from './member-moves';
import { nextStepOf } from './next-step';
import { isOpen, withNewsRead } from './progress';
import type { Claim } from './records';
import { answerSecondLook } from './review-moves';
import { ask, pay, resolve, send, stayAtDesk } from '../../testing/claim-moves';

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
