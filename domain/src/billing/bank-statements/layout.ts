import { fold } from '../../shared/identifiers/search-keys';
import type { Cell } from '../../shared/tables/rows';
import { MAX_COLUMN_NAME_LENGTH, MAX_COLUMNS } from './limits';

export const COLUMN_ROLES = [
  'ignored',
  'day',
  'amount',
  'debit',
  'direction',
  'currency',
  'reference',
  'payer',
  'text',
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

export interface Layout {
  /** The header's names, without case, accents or spacing. */
  signature: string;
  /** One for each column. */
  roles: ColumnRole[];
}

const nameOf = (cell: Cell) =>
  fold(String(cell).slice(0, 2 * MAX_COLUMN_NAME_LENGTH))
    .replace(/[^a-z\d]/g, '')
    .slice(0, MAX_COLUMN_NAME_LENGTH);

export const signatureOf = (header: readonly Cell[]) =>
  header.slice(0, MAX_COLUMNS).map(nameOf).join('|').replace(/\|+$/, '');

/** Each role's names, best first: a file with both "Fecha" and "Fecha Valor" is dated by the first. */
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

/** What each column seems to hold, going by its name. */
export function guessRoles(header: readonly Cell[]): ColumnRole[] {
  const names = signatureOf(header).split('|');
  const roles = names.map((name): ColumnRole => (TEXT_COLUMNS.test(name) ? 'text' : 'ignored'));
  for (const [role, patterns] of SINGLE_COLUMNS) {
    const column = patterns
      .map((pattern) => names.findIndex((name) => pattern.test(name)))
      .find((at) => at >= 0);
    if (column !== undefined) roles[column] = role;
  }
  return roles;
}

/** Why these columns are not enough to read a statement, or null when they are. */
export function rolesProblem(roles: readonly ColumnRole[]): string | null {
  if (!roles.includes('day')) return 'Indique qué columna tiene la fecha.';
  if (!roles.includes('amount')) return 'Indique qué columna tiene el importe.';
  if (!roles.includes('text') && !roles.includes('payer'))
    return 'Indique qué columna tiene la descripción o el nombre del pagador.';
  const singles = roles.filter((role) => role !== 'text' && role !== 'ignored');
  return new Set(singles).size < singles.length
    ? 'Solo la descripción puede ocupar más de una columna.'
    : null;
}

/** The columns' roles, if this row is a header. What an admin said wins over our guess. */
export function rolesOfHeader(
  cells: readonly Cell[],
  remembered: readonly Layout[],
): ColumnRole[] | null {
  const signature = signatureOf(cells);
  const roles = remembered.find((each) => each.signature === signature)?.roles ?? guessRoles(cells);
  return rolesProblem(roles) ? null : roles;
}
