import type { Effect, EndingKind } from '@cobijo/domain/rights/requests/records';
import { describeEffect } from '@cobijo/domain/rights/requests/wording';
import { Notice } from '@/ui/notice';

/** What confirming will do. */
export const EffectNotice = ({ kind, effect }: { kind: EndingKind; effect: Effect }) =>
  effect.kind === 'ends' ? (
    <Notice tone="warning" title="Si confirma">
      {describeEffect(kind, effect)} No se puede deshacer: volver a contratar lleva otra declaración
      y nuevas carencias.
    </Notice>
  ) : (
    <Notice>{describeEffect(kind, effect)}</Notice>
  );
