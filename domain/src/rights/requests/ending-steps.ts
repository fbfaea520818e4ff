import type { Ending } from '../../membership/types';
import type { Effect, EndingKind, MemberRequest } from './records';

export interface EndingSteps {
  /** Ending a term also stops its debit and closes its order. */
  ending: Ending | null;
  /** A withdrawal returns whole payments, so Mercado Pago is asked with no wait for an admin. */
  refundsCards: boolean;
  stopsDebit: boolean;
  closesOrder: boolean;
}

const NOTHING: EndingSteps = {
  ending: null,
  refundsCards: false,
  stopsDebit: false,
  closesOrder: false,
};

/** What must be done to give a withdrawal or a cancellation its effect. */
export function endingStepsFor(kind: EndingKind, effect: Effect): EndingSteps {
  switch (effect.kind) {
    case 'ends': {
      const ending = { reason: kind, endsOn: effect.endsOn };
      return { ...NOTHING, ending, refundsCards: kind === 'withdrawal' };
    }
    case 'late':
    case 'claimed':
      return NOTHING;
    case 'in-review':
      // The payment in review still needs its order.
      return { ...NOTHING, stopsDebit: true };
    case 'no-cover':
    case 'already-ended':
      // With no term to end, a debit or an order could still open one.
      return { ...NOTHING, stopsDebit: true, closesOrder: true };
  }
}

type Asked = Pick<MemberRequest, 'id' | 'kind' | 'requestedOn'>;

/** Another request that asks the same, from no earlier a day, has nothing left to do. */
export const isMadeNeedlessBy = (other: Asked, done: Asked) =>
  other.id !== done.id && other.kind === done.kind && other.requestedOn >= done.requestedOn;
