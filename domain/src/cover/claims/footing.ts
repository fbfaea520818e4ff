// What the ledger says of an event's day: cover, plan, waiting period and limit.
import { PLANS } from '../../catalogue/plans';
import { refundsInFull } from '../../membership/ending';
import { replayTerms } from '../../membership/replay';
import { stepOn } from '../../membership/timeline';
import type { LedgerMovement, TermSummary } from '../../membership/types';
import type { Member } from '../../people/members/records';
import { HOLDER } from '../../people/members/relative';
import { addDays, earliest, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { benefitOf, limitOn } from '../benefits/benefits';
import { coverOn, type HouseholdHistory, type NotCovered } from '../cover-on-day';
import type { ArticleId } from './articles';
import { CLAIM_TYPES } from './claim-types';
import { dayCount } from './labels';
import { policyYearOf } from './limits';
import type { Check, ClaimFacts, Footing } from './records';
import { reversedPremiumsOf } from './reversed-premiums';

export type Event = Pick<ClaimFacts, 'personId' | 'benefit' | 'eventOn'>;

export const historyOf = (
  { terms, birthDate, family }: Pick<Member, 'terms' | 'birthDate' | 'family'>,
  ledger: readonly LedgerMovement[],
): HouseholdHistory => ({ terms, birthDate, family, ledger });

/** The holder's stay ends with their death, although nobody reports a discharge. */
export function withinLife<Facts extends ClaimFacts>(
  { terms }: Pick<HouseholdHistory, 'terms'>,
  facts: Facts,
): Facts {
  const { personId, benefit, eventOn, dischargedOn } = facts;
  const diedOn = terms.find(({ ending }) => ending?.reason === 'death')?.ending?.endsOn;
  if (!diedOn || diedOn < eventOn || personId !== HOLDER || benefit !== 'daily-allowance')
    return facts;
  return { ...facts, dischargedOn: earliest(diedOn, dischargedOn ?? diedOn) };
}

const NO_COVER: Record<NotCovered['reason'], [why: string, article: ArticleId]> = {
  'not-entered': ['la cobertura todavía no había empezado', 'inicio-de-la-cobertura'],
  'before-import': ['esa persona no figura en nuestros registros', 'inicio-de-la-cobertura'],
  suspended: ['la cobertura estaba suspendida por falta de pago', 'suspension'],
  lapsed: ['la póliza había caducado', 'caducidad'],
  ended: ['la cobertura ya había terminado', 'fin-de-la-cobertura'],
  'not-on-policy': ['esa persona no estaba incluida en la póliza', 'inicio-de-la-cobertura'],
};

function waitingCheck(
  { benefit, eventOn }: Event,
  enteredOn: Day | null,
  term: TermSummary,
): Check {
  const { waitingDays } = benefitOf(benefit);
  const line = { id: 'waiting', title: 'Carencia', article: 'carencias' } as const;
  if (waitingDays === 0)
    return { ...line, outcome: 'met', detail: 'Esta cobertura no tiene carencia.' };
  // Whoever was imported entered no later than their first day on our books.
  const availableFrom = addDays(enteredOn ?? term.startsOn, waitingDays);
  const wait = `La carencia de ${dayCount(waitingDays)}`;
  if (eventOn >= availableFrom)
    return { ...line, outcome: 'met', detail: `${wait} estaba cumplida.` };
  return enteredOn
    ? {
        ...line,
        outcome: 'failed',
        detail: `${wait} no estaba cumplida: esta cobertura rige para hechos ocurridos desde el ${formatDay(availableFrom)}.`,
      }
    : {
        ...line,
        outcome: 'review',
        detail: `${wait} se cuenta desde el ingreso, cuya fecha solo consta en la póliza.`,
      };
}

/** A later term begins a year of its own. */
function yearUnder(history: HouseholdHistory, term: TermSummary, day: Day) {
  const year = policyYearOf(term, day);
  const next = history.terms.find(({ id, startsOn }) => id > term.id && startsOn > day);
  return next ? { ...year, through: earliest(year.through, addDays(next.startsOn, -1)) } : year;
}

export function footingOf(history: HouseholdHistory, event: Event): Footing & { checks: Check[] } {
  const { personId, benefit, eventOn } = event;
  // A death ends the cover on its own day, and what happened earlier that day was still covered.
  const isDayOfDeath = history.terms.some(
    ({ ending }) => ending?.reason === 'death' && ending.endsOn === eventOn,
  );
  // Staff end a relative's cover in mid-month for a death, a fraud or a mistake, and it does not say which.
  const mayBeDayOfDeath =
    !eventOn.endsWith('-01') &&
    history.family.some(({ id, endsOn }) => id === personId && endsOn === eventOn);
  const judgedOn = isDayOfDeath || mayBeDayOfDeath ? addDays(eventOn, -1) : eventOn;
  const cover = coverOn(history, personId, judgedOn);
  const line = { id: 'cover', title: 'Cobertura', article: 'inicio-de-la-cobertura' } as const;
  const day = `El ${formatDay(eventOn)}`;
  const isBeforeImport =
    !cover.isCovered && cover.reason === 'before-import' && personId === HOLDER;
  const term = cover.isCovered ? cover.term : isBeforeImport ? replayTerms(history)[0] : undefined;
  if (!term) {
    const [why, article] = NO_COVER[cover.isCovered ? 'not-entered' : cover.reason];
    const checks: Check[] = [{ ...line, article, outcome: 'failed', detail: `${day} ${why}.` }];
    return { termId: null, planId: null, policyYear: null, limit: 0, reversedPremiums: [], checks };
  }

  const { planId } = stepOn(term.plans, eventOn).value;
  const waiting = waitingCheck(event, cover.isCovered ? cover.enteredOn : term.enteredOn, term);
  const reversedPremiums = reversedPremiumsOf(term, history.ledger, eventOn);
  const figure =
    CLAIM_TYPES[benefit].pool === 'indemnity' ? 'indemnityLimit' : 'dailyHospitalLimit';
  const doubt = isBeforeImport
    ? `${day} es anterior a nuestros registros: la cobertura debe confirmarse con los del sistema anterior.`
    : mayBeDayOfDeath &&
      `${day} se le dio de baja. Ese día está cubierto solo si la baja fue por su fallecimiento.`;
  const covered: Check = {
    ...line,
    outcome: doubt ? 'review' : 'met',
    detail:
      doubt || `${day} tenía cobertura con ${PLANS[planId].title}, póliza ${term.policyNumber}.`,
  };
  const premium: Check = {
    id: 'premium',
    title: 'Pago revertido',
    article: 'suspension',
    outcome: 'review',
    detail: 'Se revirtió un pago del que dependía la cobertura de ese día.',
  };
  // The money may go back days later, and only then is there a reversal to tell of it.
  const isRefunded = !!term.ending && refundsInFull(term.ending);
  const refund: Check = {
    ...premium,
    title: 'Póliza sin efecto',
    article: 'fin-de-la-cobertura',
    detail:
      'La póliza terminó con devolución de todo lo pagado. Este siniestro no se descuenta de ese reintegro.',
  };
  return {
    termId: term.id,
    planId,
    policyYear: yearUnder(history, term, eventOn),
    limit:
      waiting.outcome === 'failed'
        ? 0
        : limitOn(term.plans, figure, benefitOf(benefit).waitingDays, eventOn),
    reversedPremiums,
    checks: [
      covered,
      ...(isRefunded ? [refund] : reversedPremiums.length > 0 ? [premium] : []),
      waiting,
    ],
  };
}
