import { fold } from '../../shared/identifiers/search-keys';
import type { Cell } from '../../shared/tables/rows';
import type { ColumnRole } from './column-roles';
import { rolesByName } from './headings';
import { MAX_COLUMN_NAME_LENGTH, MAX_COLUMNS } from './limits';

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

export const guessRoles = (header: readonly Cell[]) => rolesByName(signatureOf(header).split('|'));

const REPEATABLE: readonly ColumnRole[] = ['ignored', 'text', 'payer', 'amount', 'debit'];

/** Why these columns are not enough to read a statement, or null when they are. */
export function rolesProblem(roles: readonly ColumnRole[]): string | null {
  if (!roles.includes('day')) return 'Indique qué columna tiene la fecha.';
  if (!roles.includes('amount')) return 'Indique qué columna tiene el importe.';
  if (!roles.includes('text') && !roles.includes('payer'))
    return 'Indique qué columna tiene la descripción o el nombre del pagador.';
  const singles = roles.filter((role) => !REPEATABLE.includes(role));
  return new Set(singles).size < singles.length
    ? 'Solo la descripción, el pagador, el importe y el débito pueden ocupar más de una columna.'
    : null;
}

/** The columns' roles, if this row is a header. What an admin said wins over our guess. */
export function rolesOfHeader(
  cells: readonly Cell[],
  remembered: readonly Layout[],
): ColumnRole[] | null {
  const signature = signatureOf(cells);
  const guessed = rolesByName(signature.split('|'));
  const said = remembered.find((each) => each.signature === signature)?.roles;
  // Layouts of release 1.0.0 could not name the balance.
  const roles = said?.includes('balance')
    ? said
    : (said?.map((role, at) =>
        role === 'ignored' && guessed[at] === 'balance' ? 'balance' : role,
      ) ?? guessed);
  return rolesProblem(roles) ? null : roles;
}
