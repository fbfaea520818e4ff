import { isSameChoice } from '@cobijo/domain/billing/orders/quote';
import type { BuyerBilling, PlanChoice } from '@cobijo/domain/catalogue/prices';
import { runningTerm } from '@cobijo/domain/membership/standing';
import type { Member } from '@cobijo/domain/people/members/records';
import { useEffect, useEffectEvent, useState } from 'react';
import { planChoice, useRemembered } from '@/lib/browser-memory';
import { callOperation } from '@/lib/call-operation';
import { dataOf } from '@/lib/live/live';
import { useCarer } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { asBuyerChoice, usableOrder } from '@/shared/billing/renewal-choice';
import { useOpenOrder } from '@/shared/billing/use-open-order';

export type Choice = PlanChoice<BuyerBilling>;

export interface PlanChoiceProps {
  /** Null until a plan has been picked somewhere. */
  choice: Choice | null;
  onChoose: (choice: Choice) => void;
}

/**
 * The plan being bought. To enter, it is this device's pick, else the account's, else the one last
 * paid for. To renew, a pick lasts one visit, so that a look at a price never becomes the default.
 * A login with several people also takes the device's pick for one visit, and leaves none there, or
 * the plan picked for one person would become the next one's, or that of whoever is in another tab.
 */
export function usePlanChoice(member: Member): PlanChoiceProps {
  const today = useToday();
  const running = runningTerm(member.membership, today);
  const isRenewing = running !== null;
  const order = dataOf(useOpenOrder());
  const isAmongSeveral = useCarer() !== null || !!member.caresFor?.length;
  const lastsOneVisit = isRenewing || isAmongSeveral;
  const onDevice = useRemembered(planChoice);
  const [pickedThisVisit, setPickedThisVisit] = useState(() =>
    lastsOneVisit ? planChoice.get() : null,
  );
  useEffect(() => {
    if (lastsOneVisit) planChoice.clear();
  }, [lastsOneVisit]);
  const picked = isAmongSeveral ? pickedThisVisit : onDevice;

  // Only a new pick is saved. Reacting to the record too would set two devices overwriting each other.
  const save = useEffectEvent((choice: Choice) => {
    if (isRenewing || (member.choice && isSameChoice(choice, member.choice))) return;
    // It only lets another device resume; placing the order sends the choice again.
    callOperation('choosePlan', choice).catch(() => undefined);
  });
  useEffect(() => {
    if (picked) save(picked);
  }, [picked]);

  if (running) {
    const ordered = usableOrder(order, running, today)?.periods[0];
    return {
      choice: pickedThisVisit ?? asBuyerChoice(ordered ?? running.renewsAs),
      onChoose: setPickedThisVisit,
    };
  }
  const { term } = member.membership;
  return {
    choice: picked ?? member.choice ?? (term && asBuyerChoice(term.renewsAs)),
    onChoose: isAmongSeveral ? setPickedThisVisit : planChoice.set,
  };
}
