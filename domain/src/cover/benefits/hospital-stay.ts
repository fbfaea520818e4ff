import { object } from 'yup';
import type { Day } from '../../shared/calendar/days';
import { HOSPITAL_STAY } from '../../catalogue/policy';
import { isCovered } from '../../membership/states';
import { stepOn } from '../../membership/timeline';
import type { TermSummary } from '../../membership/types';
import type { Centavos } from '../../shared/money';
import { day, optionalText, REQUIRED } from '../../shared/schema/fields';
import { benefitsOn } from './benefits';
import type { InsuredPerson } from './insured-people';

/** The policy counts in months, which are taken to have 30 days. */
export const MAX_PAID_DAYS = HOSPITAL_STAY.maxMonthsPerYear * 30;
const LONGEST_STAY = 365;

const dayCount = (min: number, max: number) =>
  optionalText(8).test(
    'count',
    `Escriba un número entero de ${min} a ${max}`,
    (typed) => !typed || (/^\d+$/.test(typed) && min <= Number(typed) && Number(typed) <= max),
  );

export const stayFormSchema = () =>
  object({
    admittedOn: day().required(REQUIRED),
    days: dayCount(1, LONGEST_STAY).required(REQUIRED),
  });

export interface Stay {
  admittedOn: Day;
  days: number;
  /** For earlier stays of the same policy year. */
  daysAlreadyPaid: number;
}

export type StayEstimate =
  | { outcome: 'uncovered' | 'too-short' | 'used-up' }
  | { outcome: 'waiting'; availableFrom: Day }
  | { outcome: 'paid'; paidDays: number; dailyLimit: Centavos; total: Centavos };

/** For a day ahead, someone who is covered today is taken to go on paying. */
function hasCoverOn(term: TermSummary, person: InsuredPerson, admittedOn: Day, today: Day) {
  if (admittedOn < (person.enteredOn ?? term.startsOn)) return false;
  if (person.endsOn && person.endsOn <= admittedOn) return false;
  const days = admittedOn > today ? [today, admittedOn] : [admittedOn];
  return days.some((each) => isCovered(stepOn(term.states, each).value));
}

/** The most that a stay would pay. Cover, waiting period and limit are those of its first day. */
export function estimateStay(
  term: TermSummary,
  person: InsuredPerson,
  { admittedOn, days, daysAlreadyPaid }: Stay,
  today: Day,
): StayEstimate {
  const allowance = benefitsOn(term.plans, person.enteredOn, admittedOn).find(
    ({ id }) => id === 'daily-allowance',
  );
  if (!allowance?.amount || !hasCoverOn(term, person, admittedOn, today))
    return { outcome: 'uncovered' };
  const { availableFrom, amount: dailyLimit } = allowance;
  if (availableFrom && admittedOn < availableFrom) return { outcome: 'waiting', availableFrom };
  if (days < HOSPITAL_STAY.firstPaidDay) return { outcome: 'too-short' };
  const paidDays = Math.min(days, MAX_PAID_DAYS - daysAlreadyPaid);
  if (paidDays <= 0) return { outcome: 'used-up' };
  return { outcome: 'paid', paidDays, dailyLimit, total: paidDays * dailyLimit };
}
