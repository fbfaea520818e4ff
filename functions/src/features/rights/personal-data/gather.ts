import { PERSONAL_DATA_RULES } from '@cobijo/domain/registry/personal-data';
import type { DownloadRule, Person } from '@cobijo/domain/shared/personal-data/declaration';
import type { Context } from '../../../platform/context';
import { findRecords } from './find-records';

/** One key of the download. */
export interface Part {
  rule: DownloadRule<object>;
  /** As they are stored. Only what the rule makes of them may be handed out. */
  records: object[];
}

/** All that each collection declares to be in a member's download. */
export async function gatherParts(context: Context, person: Person): Promise<Part[]> {
  const parts: Part[] = [];
  for (const rule of PERSONAL_DATA_RULES) {
    if ('withheldBecause' in rule.download) continue;
    const { contents, dateOf } = rule.download;
    const records: object[] = [];
    for await (const page of findRecords(context, rule, person))
      records.push(...page.map(({ record }) => record).filter((each) => contents(each, person)));
    if (dateOf) records.sort((a, b) => dateOf(b).localeCompare(dateOf(a)));
    parts.push({ rule: rule.download, records });
  }
  return parts;
}

/** What goes in `datos.json`. */
export const contentsOf = (parts: Part[], person: Person) =>
  Object.fromEntries(
    parts.map(({ rule, records }) => {
      const contents = records.map((record) => rule.contents(record, person));
      return [rule.key, rule.isSingle ? contents[0] : contents];
    }),
  );

export const filesOf = (parts: Part[], person: Person) =>
  parts.flatMap(({ rule, records }) =>
    records.flatMap((record) => rule.file?.(record, person) ?? []),
  );
