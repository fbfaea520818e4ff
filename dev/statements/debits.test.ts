import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readingOf, statementIn } from './readings';

async function debitsIn(...lines: string[]) {
  const { outgoing } = await statementIn(lines.join('\n'), { withDebits: true });
  return [
    ...(outgoing?.debits ?? []).map(
      ({ debit }) => `${debit.day} ${debit.amount} #${debit.reference}/${debit.occurrence}`,
    ),
    ...(outgoing?.unreadable ?? []).map(({ cause }) => cause),
  ];
}

test.each([
  ['a column of their own', 'Fecha;Concepto;Referencia;Débito;Crédito', '49.000,50;'],
  [
    'a column of their own, with a sign',
    'Fecha;Concepto;Referencia;Débito;Crédito',
    '-49.000,50;0,00',
  ],
  ['a sign', 'Fecha;Concepto;Referencia;Importe', '-49.000,50'],
  ['a mark', 'Fecha;Concepto;Referencia;Importe;D/C', '49.000,50;D'],
])('debits are read from %s', async (_, header, amount) => {
  const row = `16/11/2026;Transferencia;7001;${amount}`;
  expect(await debitsIn(header, row, row)).toEqual([
    '2026-11-16 4900050 #7001/1',
    '2026-11-16 4900050 #7001/2',
  ]);
});

test('a debit that did not happen, or is not in pesos, pays nothing', async () => {
  expect(
    await debitsIn(
      'Fecha;Concepto;Importe;Estado;Moneda',
      '16/11/2026;Transferencia;-49.000,00;Rechazada;ARS',
      '16/11/2026;Transferencia;-49.000,00;Realizada;USD',
      '16/11/2026;Ajuste;0,00;Realizada;ARS',
    ),
  ).toEqual([
    'El banco no lo da por debitado: figura como «Rechazada».',
    'No está en pesos, sino en «USD».',
  ]);
});

test('asking for the debits changes nothing else of any sample', async () => {
  const folder = new URL('../../tests/fixtures/tables/', import.meta.url);
  const names = readdirSync(folder).filter((name) => name.endsWith('.csv'));
  expect(names).not.toEqual([]);
  for (const name of names) {
    const bytes = readFileSync(new URL(name, folder));
    expect(await readingOf(bytes, { withDebits: true })).toMatchObject(await readingOf(bytes));
  }
});
