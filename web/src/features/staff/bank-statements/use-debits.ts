import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import type { Debit } from '@cobijo/domain/billing/bank-statements/types';
import {
  FINISH_KEY,
  withRivalsDoubted,
  type DebitMatch,
} from '@cobijo/domain/billing/payouts/match-debit';
import { DEBITS_PER_MATCH } from '@cobijo/domain/billing/payouts/operations';
import { useEffect, useEffectEvent, useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';
import { errorMessage } from '@/ui/error-message';

export interface DebitLine {
  line: number;
  debit: Debit;
}

export interface DebitEntry extends DebitLine {
  match: DebitMatch;
}

async function matchAll(lines: readonly DebitLine[]): Promise<DebitEntry[]> {
  const entries: DebitEntry[] = [];
  for (const chunk of chunksOf(lines, DEBITS_PER_MATCH)) {
    const matches = await callOperation('matchDebits', { debits: chunk.map(({ debit }) => debit) });
    entries.push(
      ...chunk.flatMap((line, at) => (matches[at] ? [{ ...line, match: matches[at] }] : [])),
    );
  }
  return withRivalsDoubted(entries);
}

export async function payFromDebit(debit: Debit, key: string, isConfirmed = false): Promise<void> {
  let isFinished = false;
  while (!isFinished)
    ({ isFinished } = await callOperation('payFromDebit', { debit, key, isConfirmed }));
}

/** What a statement's debits may have paid, and the one click that applies those that are sure. */
export function useDebits(lines: readonly DebitLine[]) {
  const [entries, setEntries] = useState<DebitEntry[] | null>(null);
  const [report, setReport] = useState<{
    done: number;
    failures: { line: number; cause: string; text: string }[];
  } | null>(null);
  const matching = useAction(async () => setEntries(await matchAll(lines)));
  const start = useEffectEvent(() => matching.run());
  useEffect(() => start(), []);
  const sure = (entries ?? []).filter(
    ({ match }) => match.verdict === 'certain' || match.verdict === 'unfinished',
  );

  const applying = useAction(async () => {
    const failures: NonNullable<typeof report>['failures'] = [];
    for (const { line, debit, match } of sure)
      await payFromDebit(debit, match.options[0]?.key ?? FINISH_KEY).catch((error: unknown) =>
        failures.push({ line, cause: errorMessage(error), text: debit.text }),
      );
    setReport({ done: sure.length - failures.length, failures });
    setEntries(await matchAll(lines));
  });

  return { entries, sure, report, matching, applying };
}
