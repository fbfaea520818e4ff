// The most that a claim can pay after the person's other claims, with the sum that gives it.
import { PLANS } from '../../catalogue/plans';
import { NEWBORN } from '../../catalogue/policy';
import type { Relative } from '../../people/members/relative';
import { addDays, type Day } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { formatMoney } from '../../shared/money';
import { MAX_PAID_DAYS } from '../benefits/hospital-stay';
import { CLAIM_TYPES } from './claim-types';
import { stayLength } from './conditions';
import { dayCount } from './labels';
import { isSamePerson, paidDaysOf, totalOf, usageIn, type Counted, type Usage } from './limits';
import type { Assessment, Claim, ClaimFacts, Footing } from './records';

type Ceiling = Omit<Assessment, keyof Footing | 'checks'>;
type Priced = ClaimFacts & Pick<Claim, 'instalments'>;

const line = (label: string, value: string) => ({ label, value });

function lumpSum(claim: Priced, limit: number, used: Usage): Ceiling {
  const maxPayable = Math.max(0, limit - used.indemnity);
  return {
    maxPayable,
    room: Math.max(0, maxPayable - totalOf(claim)),
    dailyLimit: null,
    payableDays: [],
    mayGrow: false,
    working: [
      line('Límite del año', formatMoney(limit)),
      line('Reconocido en otros siniestros', formatMoney(used.indemnity)),
    ],
  };
}

function byDay(claim: Priced, limit: number, daysUsed: number, taken: Day[], today: Day): Ceiling {
  const factor = Math.min(claim.babies ?? 1, NEWBORN.multipleBirthFactor);
  const dailyLimit = limit * factor;
  const length = stayLength(claim, today);
  // The days paid elsewhere can push the last payable day out by no more than their number.
  const span = Math.min(length, MAX_PAID_DAYS + taken.length);
  const stay = Array.from({ length: span }, (_, at) => addDays(claim.eventOn, at));
  const free = stay.filter((day) => !taken.includes(day));
  const daysLeft = Math.max(0, MAX_PAID_DAYS - daysUsed);
  const counted = free.slice(0, daysLeft);
  const own = paidDaysOf(claim);
  const payableDays = counted
    .filter((day) => !own.includes(day))
    .slice(0, Math.max(0, daysLeft - own.length));
  const maxPayable = counted.length * dailyLimit;
  const overlap = stay.length - free.length;
  return {
    maxPayable,
    room: Math.max(0, Math.min(payableDays.length * dailyLimit, maxPayable - totalOf(claim))),
    dailyLimit,
    payableDays,
    mayGrow: !claim.dischargedOn && counted.length < daysLeft,
    working: [
      line(claim.dischargedOn ? 'Internación' : 'Internación hasta hoy', dayCount(length)),
      ...(overlap > 0 ? [line('Ya reconocidos en otro siniestro', dayCount(overlap))] : []),
      line('Disponibles en el año', `${daysLeft} de ${dayCount(MAX_PAID_DAYS)}`),
      ...(factor > 1 ? [line('Nacimiento múltiple', `${factor} × ${formatMoney(limit)}`)] : []),
      line('Días por el límite diario', `${counted.length} × ${formatMoney(dailyLimit)}`),
    ],
  };
}

export const NOTHING_PAYABLE: Ceiling = {
  maxPayable: 0,
  room: 0,
  dailyLimit: null,
  payableDays: [],
  mayGrow: false,
  working: [line('Máximo a pagar', formatMoney(0))],
};

export function ceilingOf(
  claim: Priced,
  { limit, planId, policyYear }: Footing,
  { others, family, today }: { others: readonly Counted[]; family: Relative[]; today: Day },
): Ceiling {
  if (!planId || !policyYear) return NOTHING_PAYABLE;
  const { pool } = CLAIM_TYPES[claim.benefit];
  const used = usageIn(policyYear, others, family, claim.personId);
  const taken = others
    .filter((each) => each.benefit === claim.benefit)
    .filter((each) => isSamePerson(family, each.personId, claim.personId))
    .flatMap(paidDaysOf);
  const ceiling =
    pool === 'indemnity'
      ? lumpSum(claim, limit, used)
      : byDay(claim, limit, pool === 'stay-days' ? used.stayDays : used.newbornDays, taken, today);
  const plan = PLANS[planId];
  const isRaised = limit < (pool === 'indemnity' ? plan.indemnityLimit : plan.dailyHospitalLimit);
  const working = [
    line(
      'Plan',
      isRaised
        ? `${plan.title}, con el límite anterior: el aumento estaba en carencia`
        : plan.title,
    ),
    line('Año de póliza', `${formatDay(policyYear.from)} al ${formatDay(policyYear.through)}`),
    ...ceiling.working,
    line('Máximo a pagar', formatMoney(ceiling.maxPayable)),
  ];
  return { ...ceiling, working };
}
