import type { Effect, EndingKind } from '@cobijo/domain/rights/requests/records';
import { describeEffect } from '@cobijo/domain/rights/requests/wording';
import { Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';

interface EffectNoticeProps {
  kind: EndingKind;
  effect: Effect;
  isDebitStopping?: boolean;
  /** The cover that would be left. Only the account knows it, and not a mailed link. */
  coverLeft?: string;
}

const COMING_BACK = 'volver a contratar lleva otra declaración y nuevas carencias.';

const WAY_BACK: Record<EndingKind, string> = {
  withdrawal: `No se puede deshacer: ${COMING_BACK}`,
  cancellation: `Puede dejar sin efecto la baja desde Pagos, mientras no rija ni haya cobrado un reintegro. Después, ${COMING_BACK}`,
};

/** What confirming will do. */
export const EffectNotice = ({ kind, effect, isDebitStopping, coverLeft }: EffectNoticeProps) =>
  effect.kind === 'ends' ? (
    <Notice tone="warning" title="Si confirma">
      <Stack gap={2}>
        <p>{describeEffect(kind, effect, isDebitStopping)}</p>
        {coverLeft && <p>{coverLeft}</p>}
        <p>{WAY_BACK[kind]}</p>
      </Stack>
    </Notice>
  ) : (
    <Notice>{describeEffect(kind, effect, isDebitStopping)}</Notice>
  );
