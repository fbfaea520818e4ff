import { describe, expect, it } from 'vitest';
import { sheetOf, workbookOf } from '@cobijo/domain/testing/workbooks';
import { ANA, lines, summaryOf, TOMAS } from './readings';

describe('another bank with the same trait', () => {
  it.each<[string, string | Uint8Array, string[], number?]>([
    [
      'abbreviated headings',
      lines(
        'F. Mov.;Nro. Comp.;Desc.;Déb.;Créd.;Sdo.',
        '16/11/2026;7;ANA PAZ 27992345697;;49.000,00;',
      ),
      [`${ANA} #7`],
    ],
    [
      'extended headings',
      lines(
        'Fecha de la operación;Número de comprobante;Descripción del movimiento;Importe del débito ($);Importe del crédito ($);Saldo de la cuenta',
        '16/11/2026;7;ANA PAZ 27992345697;;49.000,00;',
      ),
      [`${ANA} #7`],
    ],
    [
      'a currency or sign in the headings',
      lines(
        'Fecha (dd/mm/aaaa);Detalle;Débitos (-);Créditos (+) AR$',
        '16/11/2026;ANA PAZ 27992345697;;49.000,00',
      ),
      [ANA],
    ],
    [
      'a payer under no heading',
      lines('Fecha;Concepto;;Importe', '16/11/2026;TRANSFERENCIA;ANA PAZ 27992345697;49.000,00'),
      [ANA],
    ],
    [
      'a payer past the last heading',
      lines('Fecha;Concepto;Importe', '16/11/2026;TRANSFERENCIA;49.000,00;ANA PAZ;27992345697'),
      [ANA],
    ],
    [
      'a payer in columns of their own',
      lines(
        'Fecha;Concepto;Importe;Nombre del ordenante;CUIT/CUIL del ordenante',
        '16/11/2026;TRANSFERENCIA;49.000,00;Ana Paz;27-99234569-7',
      ),
      [ANA],
    ],
    [
      'a holder beside their document',
      lines(
        'Fecha;Concepto;Importe;Titular;Nro. CUIT',
        '16/11/2026;TRANSFERENCIA;49.000,00;Ana Paz;27992345697',
        '17/11/2026;TRANSFERENCIA;49.000,00;Tomas Muñoz;20991234587',
      ),
      [ANA, TOMAS],
    ],
    [
      'a description over three rows',
      lines(
        'Fecha;Concepto;Débito;Crédito',
        '16/11/2026;TRANSFERENCIA;;49.000,00',
        ';ANA PAZ;;',
        ';CUIT 27992345697;0,00;0,00',
        '17/11/2026;TOMAS MUÑOZ 20991234587;;49.000,00',
      ),
      [ANA, TOMAS],
    ],
    [
      'a description that carries on beside a note',
      lines(
        'Fecha;Concepto;Importe;Control',
        '16/11/2026;TRANSFERENCIA;49.000,00;visto',
        ';ANA PAZ 27992345697;;visto',
      ),
      [ANA],
    ],
    [
      'a rule of dashes under the headings',
      lines('Fecha;Concepto;Débito;Crédito', ';;-;-', '16/11/2026;ANA PAZ 27992345697;;49.000,00'),
      [ANA],
    ],
    [
      'a bare count of days from 1904',
      workbookOf(
        sheetOf([
          ['Fecha', 'Concepto', 'Importe'],
          [44_880, 'ANA PAZ 27992345697', 49_000],
        ]),
        'xlsx',
        true,
      ),
      [ANA],
    ],
    [
      'a description that carries on past a new page',
      lines(
        'Fecha;Concepto;Importe',
        '16/11/2026;TRANSFERENCIA;49.000,00',
        'Fecha;Concepto;Importe',
        ';ANA PAZ 27992345697;',
      ),
      [ANA],
    ],
    [
      "a debit's description, which no credit takes",
      lines(
        'Fecha;Concepto;Importe',
        '16/11/2026;ANA PAZ 27992345697;49.000,00',
        '16/11/2026;PAGO;-5,00',
        ';LUZ IBAÑEZ 24993456787;',
      ),
      [ANA],
      1,
    ],
    [
      'an amount for each account',
      lines(
        'Fecha;Descripción;Caja de Ahorro;Cuenta Corriente',
        '16/11/2026;ANA PAZ 27992345697;49.000,00;',
        '17/11/2026;TOMAS MUÑOZ 20991234587;;49.000,00',
      ),
      [ANA, TOMAS],
    ],
    [
      'an opening balance in the credit column',
      lines(
        'Fecha;Concepto;Débito;Crédito',
        '15/11/2026;SALDO ANTERIOR;;100.000,00',
        '16/11/2026;ANA PAZ 27992345697;;49.000,00',
        '16/11/2026;Saldo final;;149.000,00',
      ),
      [ANA],
    ],
    [
      'footers',
      lines(
        'Fecha;Concepto;Importe',
        '16/11/2026;ANA PAZ 27992345697;49.000,00',
        ';Total de créditos;49.000,00',
        'Cantidad de movimientos;;1',
        'Fecha de descarga: 17/11/2026 10:31',
        ';Banco de Ejemplo S.A. CUIT 24993456787;',
        '17/11/2026 10:31;;',
      ),
      [ANA],
    ],
    [
      "the account's CUIT under a plain heading",
      lines(
        'CUIT;Fecha;Concepto;Importe',
        '24993456787;16/11/2026;ANA PAZ 27992345697;49.000,00',
        '24993456787;17/11/2026;TOMAS MUÑOZ;49.000,00',
      ),
      [ANA, '2026-11-17 4900000 TOMAS MUÑOZ'],
    ],
    [
      "the account's CUIT and name, as its holder's",
      lines(
        'Razón social;CUIT titular;Fecha;Concepto;Importe',
        'Cobijo SA;24993456787;16/11/2026;ANA PAZ 27992345697;49.000,00',
        'Cobijo SA;24993456787;17/11/2026;TOMAS MUÑOZ 20991234587;49.000,00',
      ),
      [ANA, TOMAS],
    ],
    [
      "the account's CUIT inside every description",
      lines(
        'Cuenta de CUIT 24993456787',
        'Fecha;Concepto;Importe',
        '16/11/2026;24993456787 TRANSF ANA PAZ 27992345697;49.000,00',
        '17/11/2026;24993456787 TRANSF TOMAS MUÑOZ;49.000,00',
      ),
      [ANA, '2026-11-17 4900000 TOMAS MUÑOZ'],
    ],
    [
      "the account's CUIT past the last heading",
      lines('Fecha;Concepto;Importe', '16/11/2026;ANA PAZ 27992345697;49.000,00;24993456787'),
      [ANA],
    ],
    [
      "the bank's own CUIT in a footer",
      lines(
        'Fecha;Concepto;Importe',
        '16/11/2026;ANA PAZ 27992345697;49.000,00',
        ';Banco de Ejemplo S.A. CUIT 24993456787;',
      ),
      [ANA],
    ],
    [
      'one payer on a credit and on its tax',
      lines(
        'Fecha;Concepto;Ordenante;CUIT ordenante;Importe',
        '16/11/2026;TRANSFERENCIA;ANA PAZ;27992345697;49.000,00',
        '16/11/2026;IMPUESTO;ANA PAZ;27992345697;-294,00',
      ),
      [ANA],
      1,
    ],
    [
      'one payer on every row',
      lines(
        'Fecha;Concepto;CUIT;Importe',
        '16/11/2026;ANA PAZ;27992345697;49.000,00',
        '16/11/2026;ANA PAZ;27992345697;49.000,00',
      ),
      [ANA, ANA],
    ],
    [
      "Mercado Pago's movements, under their summary",
      lines(
        'INITIAL_BALANCE;CREDITS;DEBITS;FINAL_BALANCE',
        '1.000,00;49.000,00;-5,00;49.995,00',
        '',
        'RELEASE_DATE;TRANSACTION_TYPE;REFERENCE_ID;TRANSACTION_NET_AMOUNT;PARTIAL_BALANCE',
        '16-11-2026;Transferencia recibida Ana Paz;7;49.000,00;50.000,00',
        '16-11-2026;Impuesto;8;-5,00;49.995,00',
      ),
      ['2026-11-16 4900000 ANA PAZ #7'],
      1,
    ],
    [
      "Mercado Pago's releases, with a reserve and a total",
      lines(
        'DATE,SOURCE_ID,RECORD_TYPE,DESCRIPTION,NET_CREDIT_AMOUNT,NET_DEBIT_AMOUNT,GROSS_AMOUNT',
        '2026-11-16T00:00:00.000-03:00,,initial_available_balance,,10.00,0.00,10.00',
        '2026-11-16T10:00:00.000-03:00,7,release,payment,48706.00,0.00,49000.00',
        '2026-11-16T11:00:00.000-03:00,8,release,reserve_for_payout,5.00,0.00,5.00',
        ',,total,,48716.00,0.00,49010.00',
      ),
      ['2026-11-16 4900000 #7'],
    ],
    [
      'a broken JSON cell between semicolons',
      lines(
        'TRANSACTION_DATE;METADATA;TRANSACTION_AMOUNT;PAYER_NAME;PAYER_ID_NUMBER',
        '2026-11-16T10:00:00.000-03:00;"{"a":["b;c"],"d":{"e":1}}";49000.00;Ana Paz;27992345697',
      ),
      [ANA],
    ],
    [
      'a broken JSON cell between commas',
      lines(
        'TRANSACTION_DATE,METADATA,TRANSACTION_AMOUNT,PAYER_NAME,PAYER_ID_NUMBER',
        '2026-11-16T10:00:00.000-03:00,"[{"a":"[1]","b":"2"},{"a":"3"}]",49000.00,Ana Paz,27992345697',
      ),
      [ANA],
    ],
    [
      'a JSON cell with no quotes around it',
      lines(
        'TRANSACTION_DATE,METADATA,TRANSACTION_AMOUNT,PAYER_NAME,PAYER_ID_NUMBER',
        '2026-11-16T10:00:00.000-03:00,[{"a":"1","b":"2"}],49000.00,Ana Paz,27992345697',
      ),
      [ANA],
    ],
    [
      'a web page in Windows-1252, with entities and a title table',
      Buffer.from(
        '<HTML><TABLE><TR><TD>Banco de ' +
          'Ejemplo</TD></TR></TABLE><TABLE><TR><TH>Fecha</TH><TH>Descripci&oacute;' +
          'n</TH><TH>Cr&#233;dito</TH></TR><TR><TD>17/11/2026</TD><TD><b>TOMAS ' +
          'MUÑOZ</b><br>20991234587</TD><TD>$&nbsp;49.000</TD></TR></TABLE></HTML>',
        'latin1',
      ),
      [TOMAS],
    ],
    [
      'a binary workbook of text cells',
      workbookOf(
        sheetOf([
          ['Fecha', 'Concepto', 'Importe'],
          ['17/11/2026', 'TOMAS MUÑOZ 20991234587', '49.000'],
        ]),
        'biff8',
      ),
      [TOMAS],
    ],
  ])('reads %s', async (_, file, credits, debits = 0) => {
    expect(await summaryOf(file)).toMatchObject({ credits, debits, unreadable: [] });
  });
});
