import { describe, expect, test } from 'vitest';
import { LAUNCH_PRICES } from '../../catalogue/prices';
import { pesos } from '../../shared/money';
import {
  ANA,
  BETO,
  credit,
  orderOf,
  pastPayment,
  transferOf,
  withReport,
} from '../../testing/accounts';
import { FIRST, membershipOf, payment } from '../../testing/histories';
import type { LedgerEntry } from '../ledger/records';
import { paymentIdOf } from '../transfers/ledger-ids';
import type { Account } from './account';
import { matchCredit } from './match-credit';
import { pastPayments } from './past-payments';
import type { Credit } from './types';

const SETTING = { prices: LAUNCH_PRICES, today: '2027-02-27' } as const;
const matchOf = (row: Partial<Credit>, ...accounts: Account[]) =>
  matchCredit(credit(row), accounts, SETTING);

describe('Ana, whose renewal is due, pays for Beto, who reports the reference 770022', () => {
  const row = { text: `TRANSF ${ANA.member.cuil}`, reference: '770022' };

  test.each([
    ['770022', '770022'],
    ['000770022', '770022'],
    ['770022', '00770022'],
    ['770022', '770.022'],
  ])('the row with %s and the report with %s point two ways', (reference, bankReference) => {
    expect(matchOf({ ...row, reference }, ANA, withReport(BETO, { bankReference }))).toMatchObject({
      verdict: 'likely',
      holder: { id: 'beto' },
      use: { kind: 'transfer' },
      reason: expect.stringContaining('Pero trae el CUIL de Ana Paz') as string,
    });
  });

  test('a report of another amount still leaves Ana in doubt', () => {
    const match = matchOf(row, ANA, withReport(BETO, { amount: pesos(24_500) }));
    expect(match).toMatchObject({ verdict: 'likely', holder: { id: 'ana' } });
    expect(match.reason).toContain('pendiente de Beto Ruiz');
  });

  test('nothing is certain when both report it', () => {
    expect(matchOf(row, withReport(ANA), withReport(BETO)).verdict).toBe('likely');
  });

  test.each([
    ['no row answers for it', true, { verdict: 'likely', use: { kind: 'link' } }],
    ['another row answers for it', false, { verdict: 'certain', holder: { id: 'ana' } }],
  ])("when Beto's was approved by hand a week before and %s", (_, awaitsRow, expected) => {
    const transfer = transferOf(BETO, { status: 'aprobada', paidOn: '2027-02-19' });
    const payments = [pastPayment({ id: paymentIdOf(transfer), paidOn: '2027-02-19', awaitsRow })];
    expect(matchOf(row, ANA, { ...BETO, referenced: [transfer], payments })).toMatchObject(
      expected,
    );
  });

  test("when Beto's was approved under a day a month too late, it is not Ana's to take", () => {
    const days = { claimedPaidOn: credit().day, paidOn: '2027-03-30' } as const;
    const transfer = transferOf(BETO, { status: 'aprobada', ...days });
    const payments = [pastPayment({ id: paymentIdOf(transfer), paidOn: days.paidOn })];
    expect(matchOf(row, ANA, { ...BETO, referenced: [transfer], payments })).toMatchObject({
      verdict: 'likely',
      holder: { id: 'beto' },
      use: { kind: 'link' },
    });
  });

  test("when another of Beto's credits was taken for his report, this one is still owed to him", () => {
    const transfer = transferOf(BETO, { status: 'aprobada', paidOn: '2027-02-19' });
    const taken = { awaitsRow: false, row: { day: '2027-02-21', reference: '0751424' } };
    const payments = [pastPayment({ id: paymentIdOf(transfer), paidOn: '2027-02-19', ...taken })];
    const match = matchOf(row, ANA, { ...BETO, referenced: [transfer], payments });
    expect(match).toMatchObject({
      verdict: 'likely',
      holder: { id: 'beto' },
      use: { kind: 'renewal' },
    });
    expect(match.reason).toContain('movimiento 0751424 del 21/02/2027');
  });

  test.each([
    ['has another reference', { bankReference: '770023' }],
    ['is a month older', { paidOn: '2027-01-26' }],
    ['was rejected', { status: 'rechazada' }],
  ] as const)('a report that %s is no evidence', (_, changes) => {
    expect(matchOf(row, ANA, withReport(BETO, changes))).toMatchObject({
      verdict: 'certain',
      holder: { id: 'ana' },
    });
  });
});

describe('a reported reference', () => {
  test.each([
    ['alone', {}, {}, 'certain'],
    ["with the member's own CUIL", { text: BETO.member.cuil }, {}, 'certain'],
    ["with another member's name", { payer: 'ANA PAZ' }, {}, 'likely'],
    ['that anyone could have reported', {}, { isAnonymous: true }, 'likely'],
    ['that the bank gave to several rows', { isReferenceShared: true }, {}, 'likely'],
    ['that is short', { reference: '12' }, { bankReference: '12' }, 'likely'],
    ['of ten days before', {}, { paidOn: '2027-02-16' }, 'likely'],
  ] as const)('%s', (_, row, report, verdict) => {
    expect(matchOf({ reference: '770022', ...row }, ANA, withReport(BETO, report))).toMatchObject({
      verdict,
      holder: { id: 'beto' },
    });
  });
});

describe('a credit of $ 49.000 two days after an equal payment was recorded', () => {
  const states = {
    'nothing open': (paid: Account) => paid,
    'an open order': (paid: Account) => ({ ...paid, openOrder: orderOf(paid) }),
    'a pending report': withReport,
    'a premium still due': (paid: Account) => ({ ...paid, member: ANA.member }),
  };

  test.each([
    ['cash', 'an open order', 'certain', 'order'],
    ['cash', 'a pending report', 'certain', 'transfer'],
    ['cash', 'a premium still due', 'certain', 'renewal'],
    ['cash', 'nothing open', 'likely', 'purchase'],
    ['bank', 'nothing open', 'hand-approved', 'link'],
    ['bank', 'an open order', 'likely', 'link'],
    ['bank', 'a pending report', 'likely', 'link'],
    ['bank', 'a premium still due', 'likely', 'link'],
    [undefined, 'nothing open', 'likely', 'link'],
    [undefined, 'an open order', 'likely', 'link'],
  ] as const)('by channel %s, with %s, is %s as a %s', (channel, state, verdict, kind) => {
    const recorded = payment('2027-02-24');
    const entry = { ...recorded, method: 'manual', channel, amount: pesos(49_000) } as LedgerEntry;
    const paid = {
      ...ANA,
      member: { ...ANA.member, membership: membershipOf([FIRST, recorded]) },
      payments: pastPayments([entry], [], []),
    };
    expect(matchOf({ text: ANA.member.cuil }, states[state](paid))).toMatchObject({
      verdict,
      use: { kind },
    });
  });
});

test.each([
  ['2027-02-26', 49_000, /mensual\. El vencimiento queda en el 31.03.2027$/],
  [
    '2027-04-10',
    98_000,
    /Tiene cobertura desde el 11.04.2027\. El vencimiento queda en el 30.04.2027$/,
  ],
])('a credit of %s for %i says what cover it leaves', (day, amount, said) => {
  const row = credit({ day, amount: pesos(amount), text: `TRANSF ${ANA.member.cuil}` });
  expect(matchCredit(row, [ANA], { ...SETTING, today: day }).use?.summary).toMatch(said);
});
