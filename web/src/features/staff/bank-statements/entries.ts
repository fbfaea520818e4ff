import { chunksOf } from '@cobijo/domain/billing/bank-statements/chunks';
import { CREDITS_PER_MATCH, MAX_MATCH_BYTES } from '@cobijo/domain/billing/bank-statements/limits';
import type { Credit, Match } from '@cobijo/domain/billing/bank-statements/types';
import { callOperation } from '@/lib/call-operation';

export interface Line {
  line: number;
  credit: Credit;
}

/** A credit on screen. Its `index` names it, since two sheets can have the same line. */
export interface Entry extends Line {
  index: number;
  match: Match;
}

/** A call beside another may have to wake a server, which only a long file makes up for. */
const callsAtOnce = (lines: number) => (lines > 1000 ? 3 : 1);

/** Halves a chunk until each part fits in a call. */
function fitted<Item extends Line>(chunk: Item[]): Item[][] {
  const { size } = new Blob([JSON.stringify(chunk.map(({ credit }) => credit))]);
  if (size <= MAX_MATCH_BYTES || chunk.length === 1) return [chunk];
  return chunksOf(chunk, Math.ceil(chunk.length / 2)).flatMap(fitted);
}

interface Watcher {
  signal?: AbortSignal;
  onProgress?: (fraction: number) => void;
}

/** Asks the server for each credit's match, a few chunks at a time, and keeps their order. */
export async function matchLines<Item extends Line>(
  lines: readonly Item[],
  { signal, onProgress }: Watcher = {},
): Promise<(Item & { match: Match })[]> {
  const matched: (Item & { match: Match })[] = [];
  const matchChunk = async (chunk: Item[]) => {
    const credits = chunk.map(({ credit }) => credit);
    const matches = await callOperation('matchStatement', { credits });
    return chunk.flatMap((item, at) => (matches[at] ? [{ ...item, match: matches[at] }] : []));
  };
  for (const round of chunksOf(chunksOf(lines, CREDITS_PER_MATCH), callsAtOnce(lines.length))) {
    const chunks = await Promise.all(round.flatMap(fitted).map(matchChunk));
    signal?.throwIfAborted();
    matched.push(...chunks.flat());
    onProgress?.(matched.length / lines.length);
  }
  return matched;
}
