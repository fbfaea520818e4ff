import { runImport } from '@cobijo/dev/import/run-import';
import { readImport } from '@cobijo/domain/previous-system/import/read-import';
import { answerWith } from '@cobijo/domain/testing/import-rows';
import { collections } from '@cobijo/domain/registry/collections';
import { recordsIn } from './records';

export async function importInto(
  stage,
  rows,
  { pending = [], isPreview = false, invites = false } = {},
) {
  const bytes = Array.isArray(rows) ? answerWith(rows) : rows;
  const reading = await readImport(bytes, { today: stage.today, pending: answerWith(pending) });
  if (!reading.ok) throw new Error(reading.error);
  return runImport(stage.context('system'), reading.value.rows, { isPreview, invites });
}

export const outcomesOf = (results) =>
  results.map(({ outcome, problems }) =>
    outcome ? `${outcome.action} ${outcome.state}` : problems[0],
  );

export const memberOf = async (stage, serial) =>
  (await recordsIn(stage, collections.members, { email: `anterior-${serial}@example.com` }))[0];
