import { fork } from 'node:child_process';
import { bundled } from '../support/bundled';
import type { Entrant, Measurement } from './measured-process';

const BUNDLE = await bundled(new URL('measured-process.ts', import.meta.url));

function enter(entrant: Entrant) {
  const child = fork(BUNDLE, [JSON.stringify(entrant)], { execArgv: [] });
  const nextMessage = () =>
    new Promise<'waiting' | Measurement>((resolve, reject) => {
      child.removeAllListeners('close').once('message', resolve);
      child.once('close', () => reject(new Error(`The process for ${entrant.work} failed`)));
    });
  return { child, nextMessage, size: entrant.size, turns: 0, latest: nextMessage() };
}

/**
 * Runs each entrant in a process of its own, one page at a time, and always the one that is furthest
 * behind. Whatever else the machine is doing then slows them all alike.
 */
export async function takeTurns(entrants: Entrant[]): Promise<Measurement[]> {
  const all = entrants.map(enter);
  for (;;) {
    const messages = await Promise.all(all.map(({ latest }) => latest));
    const progress = ({ turns, size }) => (turns + 0.5) / size;
    const [next] = all
      .filter((_, index) => messages[index] === 'waiting')
      .sort((a, b) => progress(a) - progress(b));
    if (!next) return messages as Measurement[];
    next.turns++;
    next.latest = next.nextMessage();
    next.child.send('go');
  }
}
