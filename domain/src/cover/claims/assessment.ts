import { CLAIM_NOTICE_DAYS } from '../../catalogue/policy';
import { daysBetween, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import type { HouseholdHistory } from '../cover-on-day';
import type { Exclusion } from '../underwriting/records';
import type { ArticleId } from './articles';
import { ceilingOf, NOTHING_PAYABLE } from './ceiling';
import { checklistOf, isMissing } from './checklist';
import { CLAIM_TYPES, isLasting } from './claim-types';
import { isLateNotice } from './clocks';
import { conditionChecks } from './conditions';
import { footingOf, withinLife } from './footing';
import { dayCount } from './labels';
import { exclusionsFor, isSamePerson } from './limits';
import type { Assessment, Check, Claim, ClaimFacts, Footing } from './records';

export type Assessed = ClaimFacts &
  Pick<
    Claim,
    | 'id'
    | 'number'
    | 'status'
    | 'reportedOn'
    | 'lateReason'
    | 'documents'
    | 'proofRequests'
    | 'instalments'
  >;

/** All of a member's that bears on a claim. */
export interface ClaimSetting {
  history: HouseholdHistory;
  /** Every claim of the member's. It may hold the one that is being assessed. */
  claims: readonly Assessed[];
  exclusions: readonly Exclusion[];
  today: Day;
}

function noticeCheck({ eventOn, reportedOn, lateReason }: Assessed): Check {
  const line = { id: 'notice', title: 'Aviso', article: 'denuncia-tardia' } as const;
  const days = daysBetween(eventOn, reportedOn);
  const when = days === 0 ? 'el mismo día' : `${dayCount(days)} después`;
  const detail = `Se denunció ${when}. El plazo es de ${dayCount(CLAIM_NOTICE_DAYS)}.`;
  if (!isLateNotice(eventOn, reportedOn)) return { ...line, outcome: 'met', detail };
  // Force majeure excuses it, and only a person can weigh that.
  const why = lateReason ? `Motivo informado: ${lateReason}` : 'No se informó el motivo.';
  return { ...line, outcome: 'review', detail: `${detail} ${why}` };
}

function documentsCheck(claim: Assessed, today: Day): Check {
  const line = { id: 'documents', title: 'Documentación', article: 'informes-medicos' } as const;
  const notes = checklistOf(claim, today).flatMap((item) => {
    const due = item.dueOn ? ` (plazo: ${formatDay(item.dueOn)})` : '';
    if (isMissing(item)) return `Falta: ${item.name}${due}.`;
    return item.isLate ? `Llegó fuera de plazo: ${item.name}${due}.` : [];
  });
  return notes.length > 0
    ? { ...line, outcome: 'review', detail: notes.join(' ') }
    : { ...line, outcome: 'met', detail: 'Está completa.' };
}

const groupOf = ({ benefit }: Assessed) => CLAIM_TYPES[benefit].caseOf ?? benefit;

function overlapChecks(claim: Assessed, persons: Assessed[], today: Day): Check[] {
  const line = { id: 'overlap', title: 'Otros siniestros', article: 'planes-y-limites' } as const;
  const lastDayOf = (each: Assessed) =>
    isLasting(each.benefit) ? (each.dischargedOn ?? today) : each.eventOn;
  const clashes = persons
    .filter((each) => each.status !== 'withdrawn' && groupOf(each) === groupOf(claim))
    .filter((each) => each.eventOn <= lastDayOf(claim) && claim.eventOn <= lastDayOf(each));
  if (clashes.length === 0)
    return [{ ...line, outcome: 'met', detail: 'No repite ni se superpone con ninguno.' }];
  return clashes.map(({ number, eventOn }) => ({
    ...line,
    outcome: 'review',
    detail:
      eventOn === claim.eventOn
        ? `Puede ser un duplicado del ${number}: misma persona, cobertura y día.`
        : `Se superpone con el ${number}, que empezó el ${formatDay(eventOn)}.`,
  }));
}

/** An import brings no claims, so what was paid before it is missing from that year's usage. */
function earlierSystemChecks(
  { terms }: HouseholdHistory,
  { termId, policyYear }: Footing,
): Check[] {
  const term = terms.find(({ id }) => id === termId);
  if (!term || term.declarationId || !policyYear || policyYear.from > term.startsOn) return [];
  return [
    {
      id: 'overlap',
      outcome: 'review',
      title: 'Sistema anterior',
      detail: 'El máximo no descuenta lo que se le haya pagado antes de pasar a este sistema.',
      article: 'planes-y-limites',
    },
  ];
}

/** Whether the event follows from what was excluded is a medical judgement. */
const exclusionChecks = (
  claim: Assessed,
  termId: number | null,
  { exclusions, history }: ClaimSetting,
) =>
  exclusionsFor(exclusions, history.family, claim.personId, termId)
    .filter(({ from }) => from <= claim.eventOn)
    .map(({ text, from }): Check => ({
      id: 'exclusion',
      outcome: 'review',
      title: 'Exclusión particular',
      detail: `Desde el ${formatDay(from)}: ${text}`,
      article: 'declaracion-jurada',
    }));

/** Holds a claim against the policy, and shows its working. It decides nothing: a reviewer does. */
export function assess(reported: Assessed, setting: ClaimSetting): Assessment {
  const { history, today } = setting;
  const claim = withinLife(history, reported);
  const { family } = history;
  const others = setting.claims.filter(({ id }) => id !== claim.id);
  const persons = others.filter((each) => isSamePerson(family, each.personId, claim.personId));
  const earlier = persons.filter(
    ({ benefit, eventOn, instalments }) =>
      benefit === claim.benefit && eventOn < claim.eventOn && instalments.length > 0,
  );
  const footing = footingOf(history, claim);
  const checks = [
    ...footing.checks,
    noticeCheck(claim),
    ...conditionChecks({ ...claim, earlier, today }),
    documentsCheck(claim, today),
    ...overlapChecks(claim, persons, today),
    ...earlierSystemChecks(history, footing),
    ...exclusionChecks(claim, footing.termId, setting),
  ];
  const ceiling = checks.some(({ outcome }) => outcome === 'failed')
    ? NOTHING_PAYABLE
    : ceilingOf(claim, footing, { others, family, today });
  return { ...footing, checks, ...ceiling };
}

/** The article that a rejection most likely rests on. */
export function likelyArticle({ checks, maxPayable }: Assessment): ArticleId {
  const failed = checks.find(({ outcome }) => outcome === 'failed');
  return failed?.article ?? (maxPayable === 0 ? 'planes-y-limites' : 'auditoria-medica');
}
