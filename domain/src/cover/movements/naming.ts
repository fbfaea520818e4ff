import { fullName, type Member } from '../../people/members/records';
import { ERASED_NAME } from '../../shared/personal-data/declaration';
import type { ReportedMovement } from './month-report';
import { MOVEMENT_NAMES } from './movement';
import type { NamedMovement } from './records';

/** What an erasure leaves. A CUIL names its owner too. */
export const NAMELESS = { name: ERASED_NAME, cuil: '' };

export type NamedHousehold = Pick<Member, 'firstName' | 'lastName' | 'cuil' | 'family'>;

/** `household` is null for a member who was erased. */
export const withNames = (
  rows: readonly ReportedMovement[],
  household: NamedHousehold | null,
): NamedMovement[] =>
  rows.map((row) => {
    const person = row.relation
      ? household?.family.find(({ id }) => id === row.personId)
      : household;
    return { ...row, ...(person ? { name: fullName(person), cuil: person.cuil } : NAMELESS) };
  });

export const describeMovement = ({ kind, isAnnulment }: ReportedMovement) =>
  isAnnulment ? `Anulación de ${MOVEMENT_NAMES[kind].toLowerCase()}` : MOVEMENT_NAMES[kind];
