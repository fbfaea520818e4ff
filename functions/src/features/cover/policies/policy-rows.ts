// The words of the policy's tables.
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { GRACE_DAYS, PHARMACY_DISCOUNT_PERCENT } from '@cobijo/domain/catalogue/policy';
import { BILLING_NAMES, type PlanChoice } from '@cobijo/domain/catalogue/prices';
import type { BenefitStanding } from '@cobijo/domain/cover/benefits/benefits';
import type { ParticularConditions } from '@cobijo/domain/cover/policies/particular-conditions';
import { COVERED_THROUGH, DUE_DATE } from '@cobijo/domain/membership/cover-dates';
import { isCovered } from '@cobijo/domain/membership/states';
import type { Interval, Period } from '@cobijo/domain/membership/types';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney, type Centavos } from '@cobijo/domain/shared/money';
import { settings } from '@cobijo/domain/shared/settings';
import type { Fact } from '../../../platform/pdf/blocks';

/** A row, or none if it has nothing to say. */
const row = (label: string, value: string | null | false): Fact[] =>
  value ? [[label, value]] : [];

const describeDays = ({ from, through }: Interval) =>
  `Del ${formatDay(from)} al ${formatDay(through)}`;

const describePlan = ({ planId, billing }: PlanChoice) =>
  `${PLANS[planId].title}, pago ${BILLING_NAMES[billing]}`;

const describePremium = (period: Period) =>
  `${formatMoney(period.price)} (${describePlan(period)})`;

export function describeState({ state, stateSince, endsOn, gaps }: ParticularConditions): string {
  const since = formatDay(stateSince);
  const ending = endsOn ? `, con baja desde el ${formatDay(endsOn)}` : '';
  const gap = gaps.find(({ from }) => from === stateSince);
  return {
    active: `Vigente${ending}`,
    grace: `Vigente, en plazo de gracia${ending}`,
    suspended: gap
      ? `Suspendida, sin cobertura hasta el ${formatDay(gap.through)} inclusive`
      : `Suspendida desde el ${since}, sin cobertura`,
    lapsed: `Caducada el ${since}, sin cobertura`,
    ended: `Finalizada el ${since}, sin cobertura`,
  }[state];
}

export function partyRows({ holder, producerName }: ParticularConditions): Fact[] {
  const { insurer, company } = settings;
  const home = holder.address && [holder.address, holder.city, holder.country];
  return [
    [
      'Aseguradora',
      `${insurer.name}, inscripción SSN n.º ${insurer.ssnNumber}\n${insurer.address || 'Su domicilio consta en la póliza que ella emite'}`,
    ],
    [
      'Tomador y asegurado titular',
      `${holder.name}, CUIL\u00a0${formatCuil(holder.cuil) || 'no informado'}\n${home ? home.filter(Boolean).join(', ') : 'Domicilio no informado'}`,
    ],
    ['Comercializa el plan', `${company.legalName}\n${company.address}`],
    ...row('Productor', producerName),
  ];
}

export function dateRows(conditions: ParticularConditions): Fact[] {
  const { enteredOn, startsOn, year, dueOn, coveredThrough, gaps, state, endsOn } = conditions;
  const hasGrace = isCovered(state) && dueOn && coveredThrough && coveredThrough > dueOn;
  const proviso = hasGrace ? `, si no hay otro pago (gracia de hasta ${GRACE_DAYS} días)` : '';
  return [
    [
      'Inicio de vigencia',
      enteredOn
        ? `${formatDay(enteredOn)}, a la hora cero`
        : `Consta en su póliza original. En nuestros registros, desde el ${formatDay(startsOn)}`,
    ],
    ...row('Año de póliza, para los topes', year && describeDays(year)),
    ...row(DUE_DATE, dueOn && formatDay(dueOn)),
    [COVERED_THROUGH, coveredThrough ? formatDay(coveredThrough) + proviso : 'No dio cobertura'],
    ...row('Días sin cobertura', gaps.map(describeDays).join('\n')),
    ...row('Baja', endsOn && `Desde el ${formatDay(endsOn)}`),
  ];
}

export function premiumRows(conditions: ParticularConditions): Fact[] {
  const { plan, plans, lastPaid, nextPremium: next, issuedOn } = conditions;
  const history = plans.map(({ from, value }, index) =>
    index === 0
      ? `Al inicio: ${describePlan(value)}`
      : `Desde el ${formatDay(from)}: ${describePlan(value)}`,
  );
  const isLate = next && next.dueOn < issuedOn;
  return [
    ['Plan', describePlan(plan)],
    ...row('Cambios de plan', plans.length > 1 && history.join('\n')),
    ...row('Última cuota pagada', lastPaid && describePremium(lastPaid)),
    ...row(
      isLate ? 'Primera cuota impaga' : 'Próxima cuota, salvo cambio de precio',
      next &&
        `${describePremium(next)}\n${isLate ? 'Venció' : 'Vence'} el ${formatDay(next.dueOn)}`,
    ),
  ];
}

export function describeLimit({ id, limit, amount, changes }: BenefitStanding): string {
  if (id === 'consultation') return 'A demanda';
  if (id === 'pharmacy') return `${PHARMACY_DISCOUNT_PERCENT}% de descuento`;
  if (amount === null) return 'Según la póliza';
  const upTo = (figure: Centavos) =>
    `${formatMoney(figure)}${limit === 'dailyHospitalLimit' ? ' por día' : ''}`;
  return [
    upTo(amount),
    ...changes.map((change) => `${upTo(change.amount)} desde el ${formatDay(change.from)}`),
  ].join('\n');
}

export function describeWait({ id, waitingDays }: BenefitStanding): string {
  if (id === 'pharmacy') return 'Mes siguiente';
  return waitingDays === 0 ? 'Sin espera' : `${waitingDays} días`;
}
