import { useLayoutEffect } from 'react';
import { useSession } from '@/lib/session/session';

/** How far the live account is from replacing the saved one. */
export type Progress = 'waiting' | 'unreachable' | 'over';

interface HandoverProps {
  hasScreens: boolean;
  onProgress: (progress: Progress) => void;
}

/** Draws nothing. Any answer of the server ends the wait, a refusal included. */
export function Handover({ hasScreens, onProgress }: HandoverProps) {
  const { status } = useSession();
  useLayoutEffect(() => {
    if (status === 'offline') onProgress('unreachable');
    else if (status !== 'loading' && hasScreens) onProgress('over');
  }, [status, hasScreens, onProgress]);
  return null;
}
