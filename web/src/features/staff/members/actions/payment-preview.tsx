import { settlementFor } from '@cobijo/domain/billing/held-payments/settlement';
import { isSameChoice } from '@cobijo/domain/billing/orders/quote';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import type { PlanChoice } from '@cobijo/domain/catalogue/prices';
import type { Member } from '@cobijo/domain/people/members/records';
import { readDay } from '@cobijo/domain/shared/calendar/days';
import { formatMoney } from '@cobijo/domain/shared/money';
import { readMoney } from '@cobijo/domain/shared/read-money';
import { useToday } from '@/lib/use-today';
import { CoverAfterSettlement } from '@/shared/billing/cover-after-settlement';
import { usePrices } from '@/shared/billing/use-prices';
import { CheckboxField } from '@/ui/form/checkbox-field';
import { UnreadyView } from '@/ui/live-view';
import { Notice } from '@/ui/notice';

export type Typed = PlanChoice & { amount: string; paidOn: string };

/** What the money would buy, worked out as the server will. */
export function PaymentPreview({ member, typed }: { member: Member; typed: Typed }) {
  const today = useToday();
  const prices = usePrices();
  const { paidOn } = typed;
  if (prices.status !== 'ready') return <UnreadyView state={prices} />;
  // The dialog already says that nothing can be recorded during a review.
  if (member.membership.inReview || !readDay(paidOn).ok) return null;
  const reading = readMoney(typed.amount);
  const amount = reading.ok ? reading.value : 0;
  const settlement = settlementFor({ amount, paidOn }, member, typed, prices.prices.list, today);
  if (!settlement.ok) return <Notice tone="warning">{settlement.error}</Notice>;

  const { periods, difference } = settlement.value;
  const [period] = periods;
  if (!period) return null;
  const arrears =
    !isSameChoice(period, typed) && 'Las cuotas vencidas conservan su plan y su duración. ';
  if (amount <= 0) {
    return (
      <Notice title={`La cuota es de ${formatMoney(period.price)}`}>
        {arrears}
        {planLabel(period)}.
      </Notice>
    );
  }
  const premiums = periods.length === 1 ? '1 cuota' : `${periods.length} cuotas`;
  return (
    <>
      <Notice
        tone={difference === 0 ? 'success' : 'warning'}
        title={`Paga ${premiums} de ${planLabel(period)}`}
      >
        {arrears}
        <CoverAfterSettlement member={member} settlement={settlement.value} paidOn={paidOn} />
        {difference > 0 && ` Sobran ${formatMoney(difference)}, que no quedan a cuenta.`}
      </Notice>
      {difference < 0 && (
        <CheckboxField
          name="acceptsShortfall"
          label={`Acreditar la cuota aunque faltan ${formatMoney(-difference)}`}
        />
      )}
    </>
  );
}
