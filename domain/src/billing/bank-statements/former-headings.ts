// How release 1.0.0 chose its columns. Stored fingerprints came from this, so it must never change.
import type { ColumnRole } from './column-roles';

const SINGLE_COLUMNS: [ColumnRole, RegExp[]][] = [
  [
    'day',
    [
      /^(fecha|releasedate|transactiondate|fechadeorigen)$/,
      /^fecha(de)?(mov|movimiento|operacion|acreditacion|contable|yhora|hora)$/,
    ],
  ],
  [
    'amount',
    [
      /^(creditos?|haber)(en)?(pesos|ars)?$/,
      /^(transactionamount|valordelacompra)$/,
      /^(importe|monto|transactionnetamount)(en)?(pesos|ars)?$/,
    ],
  ],
  ['debit', [/^(debitos?|debe)(en)?(pesos|ars)?$/]],
  ['direction', [/^(dc|dh|debitocredito|debcred|signo|tipo|tipo(de)?movimiento)$/]],
  ['currency', [/^(moneda|transactioncurrency)$/]],
  [
    'reference',
    [
      /^(referenceid|sourceid|iddeoperacionenmercadopago)$/,
      /^(numero|nro|no?)?(de)?(comprobante|referencia)$/,
      /^(numero|nro)(de)?(documento|operacion)$/,
    ],
  ],
  ['payer', [/^(leyendas?adicional(es)?1|payername|pagador|ordenante|remitente)$/]],
];

const TEXT_COLUMNS =
  /^(descripcion|concepto|detalle|leyenda|observacion|motivo|cui[tl]|description|transactiontype|payeridnumber|numerodeidentificaciondelpagador)/;

export function formerRolesByName(names: readonly string[]): ColumnRole[] {
  const roles = names.map((name): ColumnRole => (TEXT_COLUMNS.test(name) ? 'text' : 'ignored'));
  for (const [role, patterns] of SINGLE_COLUMNS) {
    const column = patterns
      .map((pattern) => names.findIndex((name) => pattern.test(name)))
      .find((at) => at >= 0);
    if (column !== undefined) roles[column] = role;
  }
  return roles;
}
