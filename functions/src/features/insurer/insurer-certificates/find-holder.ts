import {
  findIdentifiers,
  type Identifier,
  type Source,
} from '@cobijo/domain/shared/identifiers/find-identifiers';
import {
  contradicts,
  isSettledByName,
  matchFile,
  matchMember,
  unlessOthersAreNamed,
  type Match,
} from '@cobijo/domain/insurer/insurer-certificates/match';
import type { Member } from '@cobijo/domain/people/members/records';
import { collections } from '@cobijo/domain/registry/collections';
import { cuilsOfDni } from '@cobijo/domain/shared/identifiers/cuil';
import type { Path } from '@cobijo/domain/shared/storage/collection';
import { reservationPath } from '../../../core/stores/reservations';
import type { Context } from '../../../platform/context';
import { pdfText } from './pdf-text';

/** With more, the file is a list of people and not one person's certificate. */
const MAX_IDENTIFIERS = 60;

async function readAll<Doc>({ db }: Context, paths: Path<Doc>[]): Promise<Doc[]> {
  if (paths.length === 0) return [];
  const docs = await db.getAll(...[...new Set(paths)].map((path) => db.doc(path)));
  return docs.filter(({ exists }) => exists).map((doc) => doc.data() as Doc);
}

/** Only paying reserves a CUIL, so signing up with someone else's never draws their certificate. */
const reservationsOf = ({ kind, value }: Identifier) =>
  kind === 'dni'
    ? cuilsOfDni(value).map((cuil) => reservationPath('cuil', cuil))
    : [reservationPath(kind, value)];

async function search(context: Context, written: string, source: Source) {
  const all = findIdentifiers(written, source);
  const certain = all.filter(({ isDoubtful }) => !isDoubtful);
  const identifiers = all.length > MAX_IDENTIFIERS ? certain : all;
  if (identifiers.length > MAX_IDENTIFIERS) {
    const match: Match<Member> = { cause: 'several', candidates: [] };
    return { identifiers, match };
  }
  const reservations = await readAll(context, identifiers.flatMap(reservationsOf));
  const paths = reservations.map(({ memberId }) => collections.members.doc(memberId));
  return { identifiers, match: matchMember(identifiers, await readAll(context, paths)) };
}

async function matchByNameOrText(
  context: Context,
  fileName: string,
  text: string | null,
): Promise<Match<Member>> {
  const byName = await search(context, fileName, 'name');
  const { match, identifiers } = byName;
  const restsOnDni = 'member' in match && identifiers.every(({ kind }) => kind === 'dni');
  if (isSettledByName(match) && !restsOnDni) return match;
  if (restsOnDni) {
    const isContradicted = contradicts(findIdentifiers(text ?? '', 'text'), match.member);
    return isContradicted ? { cause: 'several', candidates: [match.member] } : match;
  }
  return matchFile(byName, text === null ? null : (await search(context, text, 'text')).match);
}

/** Whose a PDF is, by its name or else by its text, provided that neither names anyone else. */
export async function findHolder(
  context: Context,
  fileName: string,
  bytes: Uint8Array,
): Promise<Match<Member>> {
  const text = await pdfText(bytes);
  return unlessOthersAreNamed(await matchByNameOrText(context, fileName, text), fileName, text);
}
