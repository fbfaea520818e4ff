import { PLANS } from '../../catalogue/plans';
import { CAUSE_NAMES } from '../../cover/movements/movement';
import { describeMovement } from '../../cover/movements/naming';
import type { NamedMovement } from '../../cover/movements/records';
import { effectOf, type Headcount } from '../../cover/movements/totals';
import { RELATION_NAMES } from '../../people/members/relative';
import { firstDayOf, monthOf, type Day, type Month } from '../../shared/calendar/days';
import { formatMonth } from '../../shared/calendar/format';
import { formatCuil } from '../../shared/identifiers/cuil';
import type { Column } from '../../shared/tables/columns';

/** A row of the file: a movement, or the count that the movements start from. */
export interface MovementLine {
  day: Day;
  what: string;
  remark: string;
  effect: Headcount | null;
  movement?: NamedMovement;
}

function remarkOn({ isLate, isAnnulment, day, kind, after }: NamedMovement): string {
  if (isAnnulment) return 'Tardío: deja sin efecto un movimiento ya informado';
  if (isLate) return `Tardío: corresponde a ${formatMonth(monthOf(day))}`;
  return kind === 'entry' && after?.isSuspended ? 'Ingresa con la cobertura suspendida' : '';
}

export const movementLineOf = (movement: NamedMovement): MovementLine => ({
  day: movement.day,
  what: describeMovement(movement),
  remark: remarkOn(movement),
  effect: effectOf(movement),
  movement,
});

/** `opening` is null while the month before is open too. */
export function openingLineOf(
  month: Month,
  opening: Headcount | null,
  isClosed: boolean,
): MovementLine {
  const total = opening
    ? 'Sumados a los movimientos, dan el total de la última fila.'
    : 'Se conocen al cerrar, así que la última fila suma solo los movimientos.';
  return {
    day: firstDayOf(month),
    what: 'Asegurados al empezar el mes',
    remark: isClosed ? total : `PROVISORIO: el mes sigue abierto. ${total}`,
    effect: opening,
  };
}

/** The opening line, and then each family by the day of its first row. */
export const movementOrderOf = ({ movement }: MovementLine) =>
  movement ? [movement.day, movement.policyNumber] : [''];

const ofMovement = (
  heading: string,
  width: number,
  valueOf: (movement: NamedMovement) => string | null,
): Column<MovementLine> => ({
  heading,
  width,
  valueOf: ({ movement }) => (movement ? valueOf(movement) : null),
});

const ofEffect = (heading: string, field: keyof Headcount): Column<MovementLine> => ({
  heading,
  width: 15,
  kind: 'number',
  isTotalled: true,
  valueOf: ({ effect }) => effect?.[field] ?? null,
});

export const MOVEMENT_COLUMNS: Column<MovementLine>[] = [
  { heading: 'Movimiento', width: 29, valueOf: ({ what }) => what },
  { heading: 'Fecha', width: 12, kind: 'day', valueOf: ({ day }) => day },
  ofMovement('Causa', 29, ({ cause }) => cause && CAUSE_NAMES[cause]),
  ofMovement('Póliza', 14, ({ policyNumber }) => policyNumber),
  ofMovement('Asegurado', 32, ({ name }) => name),
  ofMovement('CUIL', 15, ({ cuil }) => formatCuil(cuil)),
  ofMovement('Vínculo', 22, ({ relation }) => (relation ? RELATION_NAMES[relation] : 'Titular')),
  ofMovement('Plan', 16, ({ before, after }) => {
    const position = after ?? before;
    return position && PLANS[position.planId].title;
  }),
  ofMovement('Plan anterior', 16, ({ kind, before }) =>
    kind === 'plan-change' && before ? PLANS[before.planId].title : null,
  ),
  ofEffect('Con cobertura', 'covered'),
  ofEffect('Suspendidos', 'suspended'),
  { heading: 'Observación', width: 52, valueOf: ({ remark }) => remark },
];
