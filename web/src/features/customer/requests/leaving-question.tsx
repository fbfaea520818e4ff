import {
  LEAVING_REASON_NAMES,
  LEAVING_REASONS,
  type LeavingReason,
} from '@cobijo/domain/membership/leaving-reasons';
import { useId, useState } from 'react';
import { useAction } from '@/lib/use-action';
import { Button } from '@/ui/button';
import { Cluster, Muted, Stack } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { focusLandmark } from '@/ui/use-focus-on-change';

export type SendReason = (reason: LeavingReason) => Promise<unknown>;

/** Shown only once a cancellation has taken effect, so that it can never stand in its way. */
export function LeavingQuestion({ onAnswer }: { onAnswer: SendReason }) {
  const titleId = useId();
  const [chosen, setChosen] = useState<LeavingReason>();
  const [isSent, setIsSent] = useState(false);
  const { run, isRunning, refusal } = useAction(async (reason: LeavingReason) => {
    setChosen(reason);
    await onAnswer(reason);
    setIsSent(true);
  });
  if (isSent)
    return (
      <div ref={focusLandmark}>
        <Notice tone="success">Gracias por contarnos el motivo.</Notice>
      </div>
    );
  return (
    <Stack gap={3} role="group" aria-labelledby={titleId}>
      <div>
        <strong id={titleId}>¿Quiere contarnos por qué se va?</strong>
        <Muted small>Es opcional. Su baja ya está registrada, responda o no.</Muted>
      </div>
      <Cluster gap={2}>
        {LEAVING_REASONS.map((reason) => (
          <Button
            key={reason}
            variant="secondary"
            size="sm"
            busy={isRunning && reason === chosen}
            onClick={() => run(reason)}
          >
            {LEAVING_REASON_NAMES[reason]}
          </Button>
        ))}
      </Cluster>
      {refusal && <Notice tone="danger">{refusal.message}</Notice>}
    </Stack>
  );
}
