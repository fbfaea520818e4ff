import type { OperationResult } from '@cobijo/domain/registry/operations';
import { useEffect, useReducer, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import type { Live } from '@/lib/live/live';
import { useIsOnline } from '@/lib/use-is-online';
import { useActivity } from '@/shared/staff/use-activity';

export type Team = OperationResult<'listTeam'>;

/** The team, asked for again after every audited change and whenever `refresh` is called. */
export function useTeam() {
  const activity = useActivity();
  const isOnline = useIsOnline();
  const [attempt, refresh] = useReducer((count: number) => count + 1, 0);
  const [team, setTeam] = useState<Live<Team>>({ status: 'loading' });
  useEffect(() => {
    if (activity === null) return undefined;
    let isLatest = true;
    const failed: Live<Team> = isOnline
      ? { status: 'error', retry: refresh }
      : { status: 'offline' };
    callOperation('listTeam', {}).then(
      (data) => isLatest && setTeam({ status: 'ready', data }),
      () => isLatest && setTeam((shown) => (shown.status === 'ready' ? shown : failed)),
    );
    return () => {
      isLatest = false;
    };
  }, [activity, attempt, isOnline]);
  return { team, refresh };
}
