import { describe, expect, test } from 'vitest';
import type { Subscription } from '../../billing/cards/records';
import { renewalPromise } from '../../billing/orders/renewal-promise';
import type { Transfer } from '../../billing/transfers/records';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import type { Ending, LedgerMovement } from '../../membership/types';
import type { ClaimSummary } from '../../people/members/claim-summary';
import type { Member } from '../../people/members/records';
import { HOLDER } from '../../people/members/relative';
import type { Day } from '../../shared/calendar/days';
import { debited, GIVEN_UP, RETRYING } from '../../testing/debits';
import {
  ANCHOR,
  FIRST,
  membershipOf,
  MONTHLY,
  months,
  opening,
  payment,
  period,
  reversal,
  termFrom,
} from '../../testing/histories';
import { duePayout } from '../../testing/payouts';
import type { NextStep } from '../claims/next-step';
import type { EntryReview } from '../underwriting/records';
import { coverHeadline } from './cover-headline';
import { memberTasks } from './member-tasks';
import type { TaskFacts } from './task';

// Paid once on 31 January: due on 28 February, in grace to 30 March, and suspended to 30 May.
const [EARLY, GRACE, SUSPENDED, LAPSED] = ['2027-02-06', '2027-03-05', '2027-04-10', '2027-06-10'];

function holder(ledger = [FIRST], terms = [termFrom(ANCHOR)], changes: Partial<Member> = {}) {
  const membership = membershipOf(ledger, { terms });
  const blank = { family: [], pendingTransferIds: [], debit: null, declaration: null };
  return { member: { ...blank, terms, membership, ...changes } as Member, ledger };
}
type Holder = { member: Member; ledger: LedgerMovement[] };

const paid = holder();
const unpaid = (changes: Partial<Member> = {}) => holder([], [], changes);
const ending = (reason: Ending['reason'], endsOn: Day) =>
  holder([FIRST], [termFrom(ANCHOR, { ending: { reason, endsOn } })]);
const onDebit = (changes: Partial<Subscription> = {}) =>
  holder(undefined, undefined, { debit: debited([FIRST], changes).debit });
const inReview = ({ member, ledger }: Holder) => ({
  member: { ...member, membership: { ...member.membership, inReview: true } },
  ledger,
});
const DECLARED = { choice: MONTHLY, declaration: { id: 'one' } } as Partial<Member>;
const PAUSED = { status: 'paused', nextDebitOn: null } as const;
const yearly = holder([payment(ANCHOR, [period('annual')])]);
const imported = holder([opening(ANCHOR)], [termFrom('2027-03-15', { startsOn: ANCHOR })]);
const reinstated = holder([FIRST, payment(SUSPENDED, months(2))]);
const refunded = holder([FIRST, reversal(FIRST, '2027-02-03')]);

function tasksOf({ member, ledger }: Holder, today: Day, facts: Partial<TaskFacts> = {}) {
  const renewal = renewalPromise(member, LAUNCH_PRICES, today, ledger);
  return memberTasks({ member, ledger, renewal, ...facts }, today);
}
const brief = (...given: Parameters<typeof tasksOf>) =>
  tasksOf(...given).map(({ title, action }) => (action ? `${title} > ${action.label}` : title));

const RENEW = 'Cobertura Caducada > Renovar cobertura';
const REINSTATE = 'Cobertura Caducada > Rehabilitar cobertura';
const LEAVING = 'Su cobertura tiene fecha de baja';
const BUY_AGAIN = 'Puede volver a contratar > Volver a contratar';
const IN_PAUSE = 'Su débito automático está en pausa > Ver el débito';
const PAY = ' > Pagar la próxima cuota';

test.each<[string, Holder, Day, string[]]>([
  ['has chosen nothing', unpaid(), EARLY, ['Elija su plan > Ver los planes']],
  ['left halfway', unpaid(DECLARED), EARLY, ['Termine su compra > Continuar con la compra']],
  ['awaits a first approval', inReview(unpaid(DECLARED)), EARLY, ['Pago en revisión']],
  ['is 22 days from the premium', paid, EARLY, []],
  ['is 8 days from it', paid, '2027-02-20', []],
  ['is 7 days from it', paid, '2027-02-21', [`Su cuota vence el 28/02/2027${PAY}`]],
  ['is a day from it', paid, '2027-02-27', [`Su cuota vence mañana${PAY}`]],
  ['owes it today', paid, '2027-02-28', [`Su cuota vence hoy${PAY}`]],
  ["is 31 days from a year's", yearly, '2027-12-31', []],
  ["is 30 days from a year's", yearly, '2028-01-01', [`Su cuota vence el 31/01/2028${PAY}`]],
  ['was imported', imported, '2027-03-10', [`Su cuota vence el 15/03/2027${PAY}`]],
  ['is in grace', paid, GRACE, [RENEW]],
  ['is in grace and has paid', inReview(paid), GRACE, ['Pago en revisión']],
  ['is suspended', paid, SUSPENDED, [REINSTATE]],
  ['is suspended and has paid', inReview(paid), SUSPENDED, ['Pago en revisión']],
  ['is covered again tomorrow', reinstated, SUSPENDED, ['Ya está al día']],
  ['has lapsed', paid, LAPSED, [BUY_AGAIN]],
  ['had their only payment refunded', refunded, EARLY, [BUY_AGAIN]],
  ['cancelled near the premium', ending('cancellation', '2027-03-01'), '2027-02-27', [LEAVING]],
  ['cancelled in grace', ending('cancellation', '2027-04-01'), GRACE, [LEAVING]],
  ['cancelled while suspended', ending('cancellation', '2027-05-01'), SUSPENDED, [LEAVING]],
  ['has died', ending('death', '2027-02-03'), EARLY, []],
  ['is debited tomorrow', onDebit(), '2027-02-27', []],
  ["awaits yesterday's debit", onDebit(), '2027-03-01', ['Débito en proceso']],
  ['has a debit retried', onDebit(RETRYING), '2027-03-01', ['Débito en proceso > Ver el débito']],
  ['has a debit that gave up', onDebit(GIVEN_UP), '2027-03-12', [RENEW]],
  ['is suspended in a retry', onDebit(RETRYING), SUSPENDED, ['Cobertura Caducada > Ver el débito']],
  ['has a paused debit', onDebit(PAUSED), EARLY, [IN_PAUSE]],
  ['is in grace with a paused debit', onDebit(PAUSED), GRACE, [RENEW, IN_PAUSE]],
])('someone who %s', (_, who, today, expected) => {
  expect(brief(who, today)).toEqual(expected);
});

test('the amount comes with the last day on which it is enough', () => {
  expect(tasksOf(paid, GRACE)[0]?.text).toMatch(
    /^Debe \$\s49\.000\..*sigue con cobertura hasta el 30\/03\/2027/,
  );
  expect(tasksOf(paid, SUSPENDED)[0]?.text).toMatch(/\$\s98\.000 hasta el 29\/04\/2027/);
});

test('nobody whose money is held is asked for more', () => {
  for (const today of ['2027-02-28', GRACE, SUSPENDED, LAPSED])
    expect(tasksOf(paid, today, { hasHeldPayment: true }).filter((t) => t.action)).toEqual([]);
});

test('whoever is behind reads what they owe, although their money is held or they are on debit', () => {
  const textOf = (who: Holder, today: Day, facts = {}) => tasksOf(who, today, facts)[0]?.text;
  const held = { hasHeldPayment: true };
  expect(textOf(paid, GRACE, held)).toMatch(
    /debe \$\s49\.000\. La gracia dura hasta el 30\/03\/2027/,
  );
  expect(textOf(paid, SUSPENDED, held)).toMatch(/debe \$\s98\.000\.$/);
  expect(textOf(onDebit(RETRYING), SUSPENDED)).toMatch(/^Para pagar \$\s98\.000, detenga/);
});

describe('a rejected transfer', () => {
  const rejected = (isAnonymous: boolean) => ({
    rejectedTransfer: { amount: 100, claimedPaidOn: EARLY, isAnonymous } as Transfer,
  });
  const kinds = (who: Holder, isAnonymous: boolean) =>
    tasksOf(who, EARLY, rejected(isAnonymous)).map(({ kind }) => kind);

  test('takes the place of the purchase, unless anyone could have reported it', () => {
    expect(kinds(unpaid(DECLARED), false)).toEqual(['rejected-transfer']);
    expect(kinds(unpaid(DECLARED), true)).toEqual(['purchase', 'waiting']);
  });

  test('asks nothing of someone who has cancelled', () => {
    const tasks = tasksOf(ending('cancellation', '2027-03-01'), EARLY, rejected(false));
    expect(tasks.map(({ action }) => action)).toEqual([undefined, undefined]);
  });
});

describe('a claim', () => {
  const claimed = (status: ClaimSummary['status']) =>
    holder(undefined, undefined, {
      claims: [{ id: 'c', number: 'SIN-1', status, decisionDue: '2027-02-10' } as ClaimSummary],
    });
  const step = (turn: NextStep['turn']): Partial<TaskFacts> => ({
    claimSteps: {
      c: { turn, action: 'documents', title: 'Envíe', text: 'Falta: Biopsia', dueOn: null },
    },
  });

  test('asks for proof until silence accepts it', () => {
    expect(brief(claimed('awaiting-proof'), '2027-02-10')).toEqual([
      'Necesitamos más documentación > Ver qué falta',
    ]);
    expect(brief(claimed('awaiting-proof'), '2027-02-11')).toEqual([]);
  });

  test("shows on the member's turn alone, and names no document", () => {
    expect(tasksOf(claimed('reported'), EARLY, step('member'))).toMatchObject([
      { title: 'Envíe', text: 'Es para el siniestro SIN-1.' },
    ]);
    expect(brief(claimed('reported'), EARLY, step('us'))).toEqual([]);
  });
});

test.each([
  [EARLY, '2027-02-10', 'member', ['entry-review', 'address']],
  [EARLY, '2027-02-10', 'reviewer', ['address']],
  ['2027-02-27', '2027-03-10', 'member', ['entry-review', 'payment-near', 'address']],
  [GRACE, '2027-03-10', 'member', ['entry-review', 'overdue', 'address']],
  ['2027-03-28', '2027-04-05', 'member', ['overdue', 'entry-review', 'address']],
  [SUSPENDED, '2027-04-12', 'member', ['reinstate', 'entry-review', 'address']],
])("on %s, with a review due on %s in the %s's hands and a bounce", (today, dueOn, turn, kinds) => {
  const reviews = [{ personId: HOLDER, turn, dueOn } as EntryReview];
  const tasks = tasksOf(paid, today, { reviews, isAddressFlagged: true });
  expect(tasks.map(({ kind }) => kind)).toEqual(kinds);
});

test.each<[Holder, Day, string]>([
  [unpaid(), EARLY, 'Aún no ha adquirido ningún plan | Todavía no tiene cobertura.'],
  [paid, EARLY, 'Tiene cobertura | Salud Esencial'],
  [paid, GRACE, 'Hoy tiene cobertura | Salud Esencial, hasta el 30/03/2027'],
  [reinstated, SUSPENDED, 'Hoy no tiene cobertura | Está sin cobertura desde el 31/03/2027.'],
  [paid, LAPSED, 'Su póliza caducó | Caducó por falta de pago el 31/05/2027.'],
])('the headline says whether there is cover today: %#', ({ member }, today, expected) => {
  expect(Object.values(coverHeadline(member, today)).join(' | ')).toBe(expected);
});

test('a refund asks for an account until it has one, and heirs are sent to staff', () => {
  const waiting = { refunds: [duePayout({ account: null })] };
  const title = 'Necesitamos una cuenta para devolverle $\u00a049.000';
  expect(brief(paid, EARLY, waiting)).toEqual([`${title} > Indicar la cuenta`]);
  expect(brief(ending('death', '2027-02-03'), EARLY, waiting)).toContain(title);
  expect(brief(paid, EARLY, { refunds: [duePayout()] })).toEqual([]);
});

test('someone who cancelled is not asked to finish buying once their payment is undone', () => {
  const ledger = [FIRST, { ...reversal(FIRST, EARLY), reason: 'undone' } as LedgerMovement];
  const tasksAfter = (ending: Ending | null) => {
    const term = termFrom(ANCHOR, { ending });
    const declaration = { id: term.declarationId } as Member['declaration'];
    return brief(holder(ledger, [term], { declaration }), EARLY);
  };
  expect(tasksAfter(null)).toEqual(['Termine su compra > Continuar con la compra']);
  expect(tasksAfter({ reason: 'cancellation', endsOn: '2027-03-01' })).toEqual([BUY_AGAIN]);
});
