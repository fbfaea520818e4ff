import type { Quote } from '@cobijo/domain/billing/orders/quote';
import { currentRelatives, endOf } from '@cobijo/domain/cover/family/family-cover';
import { fullName } from '@cobijo/domain/people/members/records';
import type { Relative } from '@cobijo/domain/people/members/relative';
import { addDays, addMonths } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';

/** Everyone on the policy, with the last day of whoever leaves it before these premiums run out. */
export function CoveredFamily({ due }: { due: Quote }) {
  const member = useMember();
  const today = useToday();
  const last = due.periods.at(-1);
  const paidThrough = last?.dueOn ? addMonths(last.dueOn, last.months) : today;

  function describe(relative: Relative) {
    const name = fullName(relative);
    if (relative.status === 'pending') return `${name} (si aprobamos su ingreso)`;
    const endsOn = endOf(relative);
    return endsOn && endsOn <= paidThrough
      ? `${name} (hasta el ${formatDay(addDays(endsOn, -1))})`
      : name;
  }

  const names = [fullName(member), ...currentRelatives(member, today).map(describe)];
  return (
    <p>
      Cubre a <strong>{new Intl.ListFormat('es-AR').format(names)}</strong>.
    </p>
  );
}
