import { nameWords } from './search-keys';

export const PARTICLES = new Set('de del la las los y e da di van von'.split(' '));

export const fullWords = (name: string) =>
  nameWords(name).filter((word) => word.length > 1 && !PARTICLES.has(word));

export const pairKey = (first = '', second = '') => [first, second].sort().join('+');

/** The first name and first surname, in either order. One name alone finds hundreds. */
export const nameKeyOf = ({ firstName, lastName }: { firstName: string; lastName: string }) =>
  pairKey(fullWords(firstName)[0], fullWords(lastName)[0]);
