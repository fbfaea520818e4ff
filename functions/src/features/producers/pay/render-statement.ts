import { dayOfLine, describeLine } from '@cobijo/domain/producers/commission';
import type { Statement } from '@cobijo/domain/producers/pay/records';
import {
  describeStatementState,
  statementNotes,
  statementRows,
  statementTitle,
} from '@cobijo/domain/producers/pay/statement';
import type { CommissionLine } from '@cobijo/domain/producers/records';
import { formatDay, formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatDni } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { formatRate } from '@cobijo/domain/shared/rate';
import { drawFacts, drawHeading, drawRows, drawTable } from '../../../platform/pdf/blocks';
import { finishWithLetterhead } from '../../../platform/pdf/letterhead';
import { Sheet } from '../../../platform/pdf/sheet';
import { TEXT } from '../../../platform/pdf/theme';

function drawLines(sheet: Sheet, statement: Statement, lines: CommissionLine[], isCut: boolean) {
  drawHeading(sheet, 'Pago por pago');
  if (lines.length === 0) {
    sheet.write('No hubo cobros en este mes.', TEXT.body);
    return;
  }
  const rows = lines.map((line) => [
    formatDay(dayOfLine(line)),
    line.holderName,
    describeLine(line),
    formatMoney(line.amount),
    formatRate(line.rate),
    formatMoney(line.commission),
  ]);
  const { collected, commission, earlier } = statement;
  drawTable(sheet, {
    head: ['Fecha', 'Asegurado', 'Movimiento', 'Cobrado', 'Tasa', 'Comisión'],
    rows: [
      ...rows,
      ['Total', '', '', formatMoney(collected), '', formatMoney(commission + earlier)],
    ],
    shares: [13, 24, 20, 18, 9, 16],
  });
  if (!isCut) return;
  sheet.y += 8;
  sheet.write(
    `Figuran los últimos ${lines.length} movimientos. La planilla del mes, en el portal, los tiene todos.`,
    TEXT.muted,
  );
}

function drawMonths(sheet: Sheet, months: NonNullable<Statement['months']>) {
  drawHeading(sheet, 'Mes por mes');
  drawTable(sheet, {
    head: ['Mes', 'Comisión', 'Situación'],
    rows: months.map(({ month, amount, wasPaid }) => [
      formatMonth(month),
      formatMoney(amount),
      wasPaid ? 'Ya estaba pagada' : 'Incluida en esta liquidación',
    ]),
    shares: [3, 3, 4],
  });
}

export async function renderStatement(
  statement: Statement,
  lines: CommissionLine[],
  isCut: boolean,
): Promise<Uint8Array> {
  const { producer, issuedOn, months } = statement;
  const sheet = await Sheet.create(statementTitle(statement));
  sheet.write(statementTitle(statement), TEXT.title);
  sheet.y += 4;
  sheet.write(
    `Emitida el ${formatDay(issuedOn)}. ${describeStatementState(statement)}.`,
    TEXT.lead,
  );
  sheet.y += 16;
  drawFacts(sheet, [
    ['Productor', producer.name],
    ['DNI', formatDni(producer.dni)],
    ['Matrícula', producer.licence],
  ]);
  drawHeading(sheet, 'Resumen');
  drawRows(sheet, statementRows(statement));
  for (const note of statementNotes(statement)) {
    sheet.y += 8;
    sheet.write(note, TEXT.muted);
  }
  if (months) drawMonths(sheet, months);
  else drawLines(sheet, statement, lines, isCut);
  return finishWithLetterhead(sheet, 'Documento no válido como factura');
}
