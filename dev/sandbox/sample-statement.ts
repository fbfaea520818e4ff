import type { Transfer } from '@cobijo/domain/billing/transfers/records';
import { queries } from '@cobijo/domain/registry/queries';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { pesos, type Centavos } from '@cobijo/domain/shared/money';
import { businessDay } from '@cobijo/functions/platform/clock';
import { sha256 } from '@cobijo/functions/platform/random';
import type { Services } from '@cobijo/functions/platform/services';
import { list } from '@cobijo/functions/platform/store';
import { Router } from 'express';

const MAX_TRANSFERS = 500;

const row = (day: Day, reference: string, text: string, amount: Centavos) =>
  [formatDay(day), reference, text, (amount / 100).toFixed(2).replace('.', ',')].join(';');

/** A transfer keeps its row from one download to the next, as it would at a bank. */
function rowOf({ id, holder, claimedPaidOn, amount }: Transfer) {
  const number = parseInt(sha256(id).slice(0, 6), 16);
  const note = number % 2 === 0 ? holder.referenceCode : 'VAR';
  const text = `Transferencia recibida - De ${holder.name.toUpperCase()} / ${note} / ${holder.cuil}`;
  return row(claimedPaidOn, String(number), text, amount);
}

/** An invented statement: a credit for each pending transfer, one from a stranger, and a debit. */
export async function sampleStatement(services: Services): Promise<string> {
  const today = await businessDay(services);
  const pending = await list(services, queries.pendingTransfers(), MAX_TRANSFERS);
  return [
    '\uFEFFExtracto de ejemplo con datos inventados',
    'Fecha;Referencia;Concepto;Importe',
    ...pending.map(rowOf),
    row(today, '1001', 'Transferencia recibida - De PERSONA DESCONOCIDA / VAR', pesos(49_000)),
    row(today, '1002', 'Impuesto a los créditos', 0 - pesos(588)),
    '',
  ].join('\r\n');
}

export const sampleStatementRoutes = (services: Services) =>
  Router().get('/extracto.csv', async (_request, response) => {
    response.attachment('extracto-de-ejemplo.csv').send(await sampleStatement(services));
  });
