import type { Rolldown } from 'vite';
import { AFTER_POSTER } from './head-tags';

/** Left alone, each shared icon is a request of its own. The first group keeps the home page's out. */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'], test: (id) => !id.endsWith(AFTER_POSTER) },
  { name: 'icons', test: /lucide-react/ },
];
