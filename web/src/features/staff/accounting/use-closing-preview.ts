import type { OperationResult } from '@cobijo/domain/registry/operations';
import type { Month } from '@cobijo/domain/shared/calendar/days';
import { useEffect, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import type { Live } from '@/lib/live/live';
import { useActivity } from '@/shared/staff/use-activity';

export type ClosingPreview = OperationResult<'previewClosing'>;

/** Asked again when a colleague changes something. The last answer stays on screen meanwhile. */
export function useClosingPreview(month: Month): Live<ClosingPreview> {
  const activity = useActivity();
  const [live, setLive] = useState<Live<ClosingPreview>>({ status: 'loading' });
  const [retries, setRetries] = useState(0);
  useEffect(() => {
    if (activity === null) return undefined;
    let isCurrent = true;
    const retry = () => setRetries(retries + 1);
    callOperation('previewClosing', { month }).then(
      (data) => isCurrent && setLive({ status: 'ready', data }),
      () => isCurrent && setLive({ status: 'error', retry }),
    );
    return () => {
      isCurrent = false;
    };
  }, [month, activity, retries]);
  return live;
}
