import { ALL_PLANS, type PlanId } from '@cobijo/domain/catalogue/plans';
import type { MonthlyPrices } from '@cobijo/domain/catalogue/prices';
import { ageProblemFor } from '@cobijo/domain/billing/orders/purchase';
import { runningTerm } from '@cobijo/domain/membership/standing';
import { formatMoney } from '@cobijo/domain/shared/money';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { Button } from '@/ui/button';
import { RadioCards } from '@/ui/form/radio-cards';
import { Notice } from '@/ui/notice';
import type { PlanChoiceProps } from '../use-plan-choice';

export function PlanPicker({
  choice,
  onChoose,
  prices,
}: PlanChoiceProps & { prices: MonthlyPrices }) {
  const member = useMember();
  const today = useToday();
  const problemWith = (planId: PlanId) => ageProblemFor(member, planId, today);
  const currentId = runningTerm(member.membership, today)?.renewsAs.planId;
  const plans = ALL_PLANS.filter(({ id }) => !problemWith(id));
  const pick = (planId: PlanId) => onChoose({ planId, billing: choice?.billing ?? 'monthly' });
  const problem = choice
    ? problemWith(choice.planId)
    : ALL_PLANS.map(({ id }) => problemWith(id)).find((each) => each?.alternatives.length === 0);

  return (
    <>
      {problem && (
        <Notice
          tone="warning"
          title="Este plan no corresponde a su edad"
          action={problem.alternatives.map(({ id, title }) => (
            <Button key={id} size="sm" onClick={() => pick(id)}>
              Elegir {title}
            </Button>
          ))}
        >
          {problem.message}
        </Notice>
      )}
      {plans.length > 0 && (
        <RadioCards
          name="plan"
          label={choice ? 'Plan elegido' : 'Elija un plan para continuar'}
          layout="compact"
          value={problem ? null : (choice?.planId ?? null)}
          onChange={pick}
          options={plans.map(({ id, title, entryAge }) => ({
            value: id,
            label: title,
            description:
              id === currentId ? 'Su plan actual' : `De ${entryAge.min} a ${entryAge.max} años`,
            aside: `${formatMoney(prices[id])}/mes`,
          }))}
        />
      )}
    </>
  );
}
