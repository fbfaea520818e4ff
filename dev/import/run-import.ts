import type { ImportRow } from '@cobijo/domain/previous-system/import/read-import';
import type { ImportOutcome } from '@cobijo/domain/previous-system/import/operations';
import { Refusal } from '@cobijo/domain/shared/refusal';
import type { Context } from '@cobijo/functions/platform/context';
import { describeError } from '@cobijo/functions/platform/log';
import { runOperation } from '@cobijo/functions/entry/run-operation';

const ROWS_AT_ONCE = 16;
/** So many in a row mean the connection or the credentials, and not the rows. */
const MAX_FAILURES = 20;

export interface RowResult extends ImportRow {
  /** Null for a row that was refused, failed or was never reached. */
  outcome: ImportOutcome | null;
}

export interface RunOptions {
  isPreview: boolean;
  invites: boolean;
  onProgress?: (done: number, total: number) => void;
}

/** Works through the rows, several at once. The results keep the file's order. */
export async function runImport(
  context: Context,
  rows: ImportRow[],
  { isPreview, invites, onProgress }: RunOptions,
): Promise<RowResult[]> {
  const results: RowResult[] = rows.map((row) => ({ ...row, outcome: null }));
  const readable = results.filter(({ member }) => member);
  const queue = readable.values();
  let [done, failures] = [0, 0];

  async function work() {
    for (const result of queue) {
      if (failures >= MAX_FAILURES) {
        result.problems = ['No se procesó, tras varias fallas seguidas. Repita el comando.'];
        continue;
      }
      try {
        const input = { ...result.member, isPreview, invites };
        result.outcome = await runOperation(context, 'importMember', input);
        failures = 0;
      } catch (error) {
        const isRefusal = error instanceof Refusal;
        failures = isRefusal ? 0 : failures + 1;
        result.problems = [
          isRefusal ? error.message : `Falló (${describeError(error)}). Repita el comando.`,
        ];
      }
      onProgress?.(++done, readable.length);
    }
  }

  await Promise.all(Array.from({ length: ROWS_AT_ONCE }, work));
  return results;
}
