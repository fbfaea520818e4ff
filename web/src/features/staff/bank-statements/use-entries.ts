import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import { ROWS_PER_APPROVAL } from '@cobijo/domain/billing/bank-statements/limits';
import { isAutomatic } from '@cobijo/domain/billing/bank-statements/match-credit';
import { withRivalsInDoubt } from '@cobijo/domain/billing/bank-statements/rivals';
import type { Match } from '@cobijo/domain/billing/bank-statements/types';
import { useEffect, useMemo, useRef, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { errorMessage } from '@/ui/error-message';
import { toast } from '@/ui/toast';
import { matchLines, type Entry } from './entries';

export interface ApprovalReport {
  total: number;
  done: Entry[];
  failures: { entry: Entry; cause: string }[];
}

async function approveChunk(chunk: Entry[]) {
  const rows = chunk.map(({ credit, match }) => ({
    credit,
    memberId: match.holder?.id ?? '',
    useKey: match.use?.key ?? '',
  }));
  const results = await callOperation('approveStatementRows', { rows });
  const outcome: Omit<ApprovalReport, 'total'> = { done: [], failures: [] };
  chunk.forEach((entry, at) => {
    const result = results[at];
    if (result?.ok) outcome.done.push({ ...entry, match: result.value });
    else if (result) outcome.failures.push({ entry, cause: result.error });
  });
  return outcome;
}

/** A statement's credits as they now stand, and the actions that change them. */
export function useEntries(initial: Entry[]) {
  const [matched, setMatched] = useState(initial);
  const [report, setReport] = useState<ApprovalReport | null>(null);
  const entries = useMemo(() => withRivalsInDoubt(matched), [matched]);
  const automatic = useMemo(() => entries.filter(({ match }) => isAutomatic(match)), [entries]);
  const isShown = useRef(true);
  useEffect(() => {
    isShown.current = true;
    return () => {
      isShown.current = false;
    };
  }, []);

  function replace(changed: Entry[]) {
    const byIndex = new Map(changed.map((entry) => [entry.index, entry]));
    setMatched((all) => all.map((entry) => byIndex.get(entry.index) ?? entry));
  }

  /** What a member's other credits fit has changed too. */
  function siblingsOf(changed: Entry[]) {
    const memberIds = new Set(changed.flatMap(({ match }) => match.holder?.id ?? []));
    const indexes = new Set(changed.map(({ index }) => index));
    return entries.filter(
      ({ index, match }) => !indexes.has(index) && !!match.holder && memberIds.has(match.holder.id),
    );
  }

  const approval = useAction(async () => {
    let sofar: ApprovalReport = { total: automatic.length, done: [], failures: [] };
    setReport(sofar);
    for (const chunk of chunksOf(automatic, ROWS_PER_APPROVAL)) {
      // Whoever has left the page could not be told of a failure.
      if (!isShown.current) return;
      const { done, failures } = await approveChunk(chunk);
      sofar = {
        ...sofar,
        done: [...sofar.done, ...done],
        failures: [...sofar.failures, ...failures],
      };
      replace(done);
      setReport(sofar);
    }
    replace(
      await matchLines([...sofar.failures.map(({ entry }) => entry), ...siblingsOf(automatic)]),
    );
  });

  /** After a decision by hand. Without a match, the credit is free and is matched afresh. */
  function settle(entry: Entry, match: Match | null) {
    const settled = match ? [{ ...entry, match }] : [];
    replace(settled);
    const stale = [...(match ? [] : [entry]), ...siblingsOf([entry, ...settled])];
    matchLines(stale).then(replace, (error: unknown) => toast(errorMessage(error), 'danger'));
  }

  return { entries, automatic, approval, report, settle };
}
