import { isOfTerm, needsDeclaration } from '../../billing/orders/purchase';
import { isSameChoice } from '../../billing/orders/quote';
import { hasAnonymousReport } from '../../billing/transfers/pending';
import { planLabel } from '../../catalogue/plan-label';
import { isLeaving } from '../../membership/ending';
import type { Day } from '../../shared/calendar/days';
import { siteRoutes } from '../../shared/site-routes';
import type { MemberTask, TaskFacts } from './task';

const PURCHASE = { kind: 'purchase', tone: 'info' } as const;
const SEE_PLANS = { label: 'Ver los planes', to: siteRoutes.plans };

/** The way back into a purchase that was left halfway. */
function resumePurchase({ member, openOrder }: TaskFacts, isUndeclared: boolean): MemberTask {
  const ordered = openOrder?.periods[0];
  const isForChoice = !!ordered && !!member.choice && isSameChoice(ordered, member.choice);
  const wentToCheckout = !!openOrder?.checkout || member.debit?.status === 'pending';
  const hasOrder = !isUndeclared && isForChoice && !wentToCheckout;

  function whatIsLeft() {
    if (hasAnonymousReport(member)) {
      return isUndeclared
        ? 'Para tener cobertura le falta subir su declaración jurada, y pagar si todavía no lo hizo.'
        : 'Si todavía no pagó, puede continuar con la compra.';
    }
    if (hasOrder) return 'Le falta hacer la transferencia y avisarnos.';
    return `Para tener cobertura le falta ${isUndeclared ? 'subir su declaración jurada y ' : ''}pagar.`;
  }

  return {
    ...PURCHASE,
    title: 'Termine su compra',
    text: `${member.choice ? `Eligió ${planLabel(member.choice)}. ` : ''}${whatIsLeft()}`,
    action: {
      label: 'Continuar con la compra',
      to: hasOrder ? siteRoutes.transfer : siteRoutes.payment,
    },
    aside: SEE_PLANS,
  };
}

/** For someone with no policy running and no payment under way. */
export function purchaseTask(facts: TaskFacts, today: Day): MemberTask {
  const { member } = facts;
  const isUndeclared = needsDeclaration(member, today);
  const last = member.terms.at(-1);
  // Their only payment was undone after they left, which is no purchase left halfway.
  const hasLeft = !!last && isLeaving(last) && isOfTerm(member.declaration, last);
  if (member.membership.term && (isUndeclared || hasLeft)) {
    return {
      ...PURCHASE,
      title: 'Puede volver a contratar',
      text: isUndeclared
        ? 'Es un ingreso nuevo, con otra declaración jurada y nuevas carencias.'
        : 'Su póliza se dio de baja, y no tiene nada para pagar.',
      action: { label: 'Volver a contratar', to: siteRoutes.plans },
    };
  }
  if (member.choice || member.declaration || hasAnonymousReport(member))
    return resumePurchase(facts, isUndeclared);
  return {
    ...PURCHASE,
    title: 'Elija su plan',
    text: 'Consulte a un médico por videollamada desde el día del pago.',
    action: SEE_PLANS,
  };
}
