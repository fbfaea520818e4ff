import { isAutomatic } from './match-credit';
import type { Match } from './types';

interface Matched {
  line: number;
  match: Match;
}

/** Paying anything changes what a member owes, so all of a member's open payments count as one. */
const claimOf = ({ use, holder }: Match) => (use?.kind === 'link' ? use.key : (holder?.id ?? ''));

const daysApart = ({ match }: Matched) => match.use?.daysApart ?? 0;

/**
 * Credits are matched one by one, so this looks at the whole file. Of several that fit one open
 * payment none stays certain; of several that fit one approved payment, the nearest keeps it,
 * unless a row that waits for a person may be that payment too.
 */
export function withRivalsInDoubt<Entry extends Matched>(entries: readonly Entry[]): Entry[] {
  const claims = new Map<string, Entry[]>();
  for (const entry of entries.filter(({ match }) => isAutomatic(match))) {
    const rivals = claims.get(claimOf(entry.match)) ?? [];
    claims.set(claimOf(entry.match), rivals);
    rivals.push(entry);
  }
  for (const rivals of claims.values()) rivals.sort((a, b) => daysApart(a) - daysApart(b));

  const doubtfulLinks = new Map(
    entries
      .filter(({ match }) => match.verdict === 'likely' && match.use?.kind === 'link')
      .map((entry) => [claimOf(entry.match), entry]),
  );

  function rivalOf(entry: Entry): Entry | undefined {
    const claim = claimOf(entry.match);
    const [first, second] = claims.get(claim) ?? [];
    if (first !== entry) return first;
    return entry.match.verdict === 'hand-approved' ? doubtfulLinks.get(claim) : second;
  }

  return entries.map((entry) => {
    const { match } = entry;
    const rival = isAutomatic(match) && rivalOf(entry);
    if (!rival) return entry;
    const reason = `${match.reason} La línea ${rival.line} coincide con el mismo pago.`;
    return { ...entry, match: { ...match, verdict: 'likely', reason } };
  });
}
