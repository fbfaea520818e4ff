import type { Stage } from '@cobijo/dev/stage/stage';
import { pesos } from '@cobijo/domain/shared/money';
import { creditNumberer } from '@cobijo/domain/billing/bank-statements/fingerprint';
import { isAutomatic } from '@cobijo/domain/billing/bank-statements/match-credit';
import { withRivalsInDoubt } from '@cobijo/domain/billing/bank-statements/rivals';
import type { BankMovement, Credit } from '@cobijo/domain/billing/bank-statements/types';

/** The credits of one file: by default, a month of Salud Esencial paid on the stage's day. */
export function creditsOf(stage: Stage, ...rows: Partial<BankMovement>[]): Credit[] {
  const usual = { day: stage.today, amount: pesos(49_000), reference: '', text: '', payer: '' };
  const movements = rows.map((row) => ({ ...usual, ...row }));
  return movements.map(creditNumberer(movements));
}

/** What the page shows for a file. */
export async function preview(stage: Stage, credits: Credit[]) {
  const matches = await stage.call('system', 'matchStatement', { credits });
  return withRivalsInDoubt(
    matches.map((match, at) => ({ line: at + 1, credit: credits[at]!, match })),
  );
}

export const verdictsOf = async (stage: Stage, credits: Credit[]) =>
  (await preview(stage, credits)).map(({ match }) => match.verdict);

export const approve = (stage: Stage, entries: Awaited<ReturnType<typeof preview>>) =>
  stage.call('system', 'approveStatementRows', {
    rows: entries.map(({ credit, match }) => ({
      credit,
      memberId: match.holder?.id,
      useKey: match.use?.key,
    })),
  });

/** Drops a file and makes the one click. */
export const reconcile = async (stage: Stage, credits: Credit[]) =>
  approve(
    stage,
    (await preview(stage, credits)).filter(({ match }) => isAutomatic(match)),
  );
