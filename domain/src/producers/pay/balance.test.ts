import { describe, expect, it } from 'vitest';
import { pesos } from '../../shared/money';
import { parseInput } from '../../shared/schema/parse';
import { emptyBalance, netBalance, statementFigures } from './balance';
import { taxIdProblem } from './bank-account';
import {
  ceilingProblem,
  mostToHandIn,
  nextReceiptNumber,
  receiptText,
  withCashMoved,
} from './cash';
import { producerPaySchemas } from './operations';
import type { Statement } from './records';
import { describeStatementState, getsStatement, splitEarlier, statementRows } from './statement';

const EMPTY = emptyBalance('marta', 'Marta Quiroga');
const plain = (text: string | null) => text?.replaceAll('\u00a0', ' ');

describe("a statement's figures", () => {
  it.each([
    ['pays the commission', 0, 0, 100, { setOff: 0, toPay: 100, carried: 0 }],
    ['sets off all the cash', 0, 30, 100, { setOff: 30, toPay: 70, carried: 0 }],
    ['sets off only what was earned', 0, 300, 100, { setOff: 100, toPay: 0, carried: 0 }],
    ['carries a negative month', 0, 300, -40, { setOff: 0, toPay: 0, carried: -40 }],
    ['carries it through an empty one', -40, 0, 0, { setOff: 0, toPay: 0, carried: -40 }],
    ['clears it before any cash', -40, 300, 100, { setOff: 60, toPay: 0, carried: 0 }],
    ['returns cash handed in twice', 0, -30, 100, { setOff: -30, toPay: 130, carried: 0 }],
    ['nets that with a negative', -10, -30, -40, { setOff: -30, toPay: 0, carried: -20 }],
  ])('%s', (_, carried, cashHeld, commission, expected) => {
    const before = { ...EMPTY, carried, cashHeld };
    const figures = statementFigures(before, commission);
    expect(figures).toMatchObject(expected);
    const after = {
      ...before,
      carried: figures.carried,
      cashHeld: cashHeld - figures.setOff,
      due: { month: figures.toPay },
    };
    expect(netBalance(after, 0)).toBe(netBalance(before, commission));
  });

  const statement = (carried: number, cashHeld: number, commission: number, rest = {}) =>
    ({
      ...statementFigures(
        { carried: pesos(carried), cashHeld: pesos(cashHeld) },
        pesos(commission),
      ),
      earlier: 0,
      paidOn: null,
      bouncedOn: null,
      ...rest,
    }) as Statement;

  it('reads as a sum', () => {
    expect(statementRows(statement(-40, 30, 100)).map((row) => plain(row.join(': ')))).toEqual([
      'Saldo anterior: -$ 40',
      'Comisiones: $ 100',
      'Efectivo compensado: -$ 30',
      'Total a pagarle: $ 30',
    ]);
  });

  it.each([
    [statement(0, 0, 100), 'Por pagar'],
    [statement(0, 0, 100, { paidOn: '2027-02-03' }), 'Pagada el 03/02/2027'],
    [statement(0, 0, 100, { bouncedOn: '2027-02-04' }), 'El banco rechazó el pago'],
    [statement(0, 100, 100), 'Compensada con efectivo'],
    [statement(0, 0, -1), 'El saldo pasa a la siguiente'],
    [statement(0, 0, 0), 'Nada que pagar'],
    [statement(0, 0, 0, { earlier: 5 }), 'Se liquida aparte'],
  ])('says how it stands (%#)', (each, words) => expect(describeStatementState(each)).toBe(words));
});

it('a month with no sales is stated to whoever could sell, or has money back to collect', () => {
  const rates = [{ from: '2027-01-31', value: 1000 }];
  expect(getsStatement({ status: 'approved', rates }, EMPTY, '2027-01')).toBe(true);
  expect(getsStatement({ status: 'approved', rates }, EMPTY, '2026-12')).toBe(false);
  expect(getsStatement({ status: 'suspended', rates }, EMPTY, '2027-02')).toBe(false);
  expect(getsStatement({ status: 'suspended', rates }, { cashHeld: -1 }, '2027-02')).toBe(true);
});

it('earlier commissions are owed only after the last month that was paid', () => {
  const byMonth = { '2026-12': 30, '2026-10': 100, '2026-11': -20 };
  expect(splitEarlier(byMonth, '2026-11')).toMatchObject({ paid: 80, unpaid: 30 });
  expect(splitEarlier(byMonth, '2026-12')).toMatchObject({ paid: 110, unpaid: 0 });
  expect(splitEarlier(byMonth, null)).toMatchObject({ paid: 0, unpaid: 110 });
  expect(splitEarlier(byMonth, null).months.at(-1)?.month).toBe('2026-12');
});

describe('cash', () => {
  const holding = (held: number) => ({ cashCeiling: pesos(100_000), cashHeld: pesos(held) });

  it('may reach the ceiling, and not pass it', () => {
    expect(ceilingProblem(holding(51_000), pesos(49_000))).toBeNull();
    expect(plain(ceilingProblem(holding(51_000.01), pesos(49_000)))).toContain('al menos $ 0,01');
    expect(ceilingProblem(holding(0), pesos(529_200))).not.toContain('Rinda');
    expect(ceilingProblem(EMPTY, 1)).toContain('no está habilitada');
  });

  it('waits in the queue from the first peso until the last', () => {
    const twice = withCashMoved(withCashMoved(EMPTY, 50, 'first'), 50, 'second');
    expect(withCashMoved(twice, -99, 'third').holdsCashSince).toBe('first');
    expect(withCashMoved(twice, -100, 'third').holdsCashSince).toBeNull();
  });

  it.each([
    ['bank', '2027-02-03', 100],
    ['cash', '2027-01-31', 100],
    ['cash', '2027-02-03', 60],
  ] as const)(
    'that came by %s on %s may be %i, after a closing set off 40',
    (channel, on, most) => {
      const lastSetOff = { amount: 40, on: '2027-02-01' };
      expect(mostToHandIn({ cashHeld: 60, lastSetOff }, channel, on)).toBe(most);
      expect(mostToHandIn({ cashHeld: -40, lastSetOff }, channel, on)).toBe(0);
      expect(mostToHandIn({ cashHeld: 60 }, channel, on)).toBe(60);
    },
  );

  it('tells a carer whose premium a receipt is for', () => {
    const contact = { name: 'Julia Paz', phone: '', holder: { id: 'n', name: 'Nélida Paz' } };
    const receipt = { receiptNumber: '0001-00000001', amount: 100, paidOn: '2027-02-01' };
    expect(receiptText({ ...receipt, contact, producerName: 'Marta', brand: 'Cobijo' })).toMatch(
      /^Hola, Julia Paz\..*\nEs por el plan de Nélida Paz\.\nRecibo 0001-00000001/,
    );
  });

  it('has numbered receipts', () => {
    expect(nextReceiptNumber({ ...EMPTY, receiptBook: 3, receiptsGiven: 11 })).toBe(
      '0003-00000012',
    );
  });

  it.each([
    ['', 'obligatorio'],
    ['0', 'mayor que cero'],
    ['-5', 'mayor que cero'],
    ['mucho', 'en números'],
  ])('refuses the ceiling %j, unless cash is being stopped', (ceiling, message) => {
    const parse = (isAllowed: boolean) =>
      parseInput(producerPaySchemas.setCashCeiling(), { producerId: 'marta', isAllowed, ceiling });
    expect(() => parse(true)).toThrow(
      expect.objectContaining({ fields: { ceiling: expect.stringContaining(message) } }),
    );
    expect(parse(false).isAllowed).toBe(false);
  });
});

it("an account is the producer's own, or a company's", () => {
  expect(taxIdProblem({ dni: '99234569' }, '27992345697')).toBeNull();
  expect(taxIdProblem({ dni: '99234569' }, '30712345671')).toBeNull();
  expect(taxIdProblem({ dni: '99234568' }, '27992345697')).toContain('de otra persona');
});
