// The sentence with which each chart begins.
import { ARREARS_AGES, isPastGrace } from '@cobijo/domain/business/figures/arrears-ages';
import type { Counts, Figures, MonthFigures } from '@cobijo/domain/business/figures/records';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { formatMoney, sumOf } from '@cobijo/domain/shared/money';
import { counted, formatCount } from '@/lib/counted';

export const totalOf = (counts: Counts<string>) =>
  sumOf(Object.values(counts).map((count) => count ?? 0));

/** Each key's total over the months, largest first and without those at zero. */
export function ranked<Key extends string>(byMonth: Counts<Key>[]): [Key, number][] {
  const totals = new Map<Key, number>();
  for (const [key, count] of byMonth.flatMap(Object.entries) as [Key, number][])
    totals.set(key, (totals.get(key) ?? 0) + count);
  return [...totals].filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
}

const percent = new Intl.NumberFormat('es-AR', { style: 'percent', maximumFractionDigits: 1 });
const share = (part: number, whole: number) => percent.format(part / whole);

export const holders = (count: number) => counted(count, 'titular', 'titulares');

export function recurringAnswer(months: MonthFigures[]): string {
  const [before, now] = months.slice(-2);
  if (!before || !now || now.recurring.holders === 0) return 'Hoy no hay titulares con cobertura.';
  const from = `Por mes, de ${holders(now.recurring.holders)} con cobertura.`;
  if (before.recurring.amount === 0) return from;
  const change = now.recurring.amount - before.recurring.amount;
  const then = `a fin de ${formatMonth(before.month)}`;
  if (change === 0) return `${from} Es lo mismo que ${then}.`;
  const size = share(Math.abs(change), before.recurring.amount);
  return `${from} Es un ${size} ${change > 0 ? 'más' : 'menos'} que ${then}.`;
}

export function movementsAnswer(months: MonthFigures[]): string {
  const entries = sumOf(months.map((month) => totalOf(month.entries)));
  const endings = sumOf(months.map((month) => totalOf(month.endings)));
  if (entries + endings === 0) return `No hubo altas ni bajas en ${months.length} meses.`;
  const net = entries - endings;
  const outcome =
    net === 0
      ? 'la cartera quedó igual'
      : `la cartera ${net > 0 ? 'ganó' : 'perdió'} ${holders(Math.abs(net))}`;
  return `En ${months.length} meses ${outcome}: ${counted(entries, 'alta', 'altas')} y ${counted(endings, 'baja', 'bajas')}.`;
}

export function arrearsAnswer(arrears: Figures['arrears']): string {
  const sum = (field: 'holders' | 'amount', ages: readonly (typeof ARREARS_AGES)[number][]) =>
    sumOf(ages.map((age) => arrears[age]?.[field] ?? 0));
  const owing = sum('holders', ARREARS_AGES);
  if (owing === 0) return 'Nadie tiene cuotas vencidas.';
  const debt = `${holders(owing)} ${owing === 1 ? 'debe' : 'deben'} ${formatMoney(sum('amount', ARREARS_AGES))}`;
  const late = sum('holders', ARREARS_AGES.filter(isPastGrace));
  if (late === 0) return `${debt}. Nadie pasó los días de gracia.`;
  return `${debt}, y ${formatCount(late)} ya ${late === 1 ? 'pasó' : 'pasaron'} los días de gracia.`;
}

export function buyersIn(months: MonthFigures[]): MonthFigures['buyers'] {
  const sum = (step: keyof MonthFigures['buyers']) =>
    sumOf(months.map(({ buyers }) => buyers[step]));
  return { registered: sum('registered'), declared: sum('declared'), paid: sum('paid') };
}

export function buyersAnswer(months: MonthFigures[]): string {
  const { registered, declared, paid } = buyersIn(months);
  if (registered === 0) return `Nadie se registró en ${months.length} meses.`;
  if (paid === registered) return 'Todos los que se registraron llegaron a pagar.';
  const [undeclared, unpaid] = [registered - declared, declared - paid];
  const stop =
    undeclared === unpaid
      ? 'Se detienen tantos antes de la declaración como antes del pago.'
      : `Donde más se detienen es antes ${undeclared > unpaid ? 'de la declaración' : 'del pago'}.`;
  return `Paga el ${share(paid, registered)} de quienes se registran. ${stop}`;
}

export function claimsAnswer(months: MonthFigures[]): string {
  const premiums = sumOf(months.map((month) => month.premiums));
  const claims = sumOf(months.map((month) => month.claims));
  if (claims <= 0) return `No se pagaron siniestros en ${months.length} meses.`;
  const paid = `En ${months.length} meses se pagaron ${formatMoney(claims)} en siniestros`;
  return premiums > 0
    ? `${paid}: el ${share(claims, premiums)} de los premios.`
    : `${paid}, y no se cobraron premios.`;
}

export function producersAnswer({ topProducers, otherProducers, months }: Figures): string {
  const [best] = topProducers;
  if (!best) return `Ningún productor vendió en ${months.length} meses.`;
  const all = sumOf(months.map(({ premiums }) => premiums));
  const theirs = sumOf([...topProducers, otherProducers].map(({ premiums }) => premiums));
  const lead = `Encabeza ${best.name}.`;
  return theirs > 0 && theirs <= all
    ? `Los productores traen el ${share(theirs, all)} de los premios. ${lead}`
    : lead;
}
