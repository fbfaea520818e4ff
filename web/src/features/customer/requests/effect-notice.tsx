import type { Effect, EndingKind } from '@cobijo/domain/rights/requests/records';
import { describeEffect } from '@cobijo/domain/rights/requests/wording';
import { Notice } from '@/ui/notice';

interface EffectNoticeProps {
  kind: EndingKind;
  effect: Effect;
  isDebitStopping?: boolean;
}

/** What confirming will do. */
export const EffectNotice = ({ kind, effect, isDebitStopping }: EffectNoticeProps) =>
  effect.kind === 'ends' ? (
    <Notice tone="warning" title="Si confirma">
      {describeEffect(kind, effect, isDebitStopping)} No se puede deshacer: volver a contratar lleva
      otra declaración y nuevas carencias.
    </Notice>
  ) : (
    <Notice>{describeEffect(kind, effect, isDebitStopping)}</Notice>
  );
