// Left alone, the bundler makes a file for each set of screens that share a module, so that one
// signed-in page asks for some eighty.
import type { Rolldown } from 'vite';
import { AFTER_POSTER } from './head-tags';

type Graph = Rolldown.ChunkingContext;

/** The screens that come before any account. A shared module goes with the first that needs it. */
const FIRST_SCREENS = {
  site: /\/((catalogue|faqs|terms|privacy)-page|telemedicine-screen)\.tsx$/,
  verification: /\/verification-page\.tsx$/,
  'sign-in': /\/(session-routes|login-page|login-form)\.tsx$/,
};

/** Too heavy to send to a screen that has no use for them. */
const LIBRARIES = {
  firestore: /node_modules\/@firebase\/firestore\//,
  yup: /node_modules\/yup\//,
  phone: /node_modules\/libphonenumber-js\//,
  downshift: /node_modules\/downshift\//,
};

const BELOW_FEATURES = /\/(web\/src\/(ui|lib|shared)|domain\/src)\//;
const CUSTOMER_FEATURES =
  /\/features\/(customer\/(account|benefits|purchase)|auth(?!\/producer-sign-up))\//;
const LEGAL_TEXTS = /\/(content|public)\/legal\//;

/** Whether a module, or any that its links lead to, matches a pattern. */
function reaches(graph: Graph, start: string, links: 'importedIds' | 'importers', pattern: RegExp) {
  const found = new Set([start]);
  for (const id of found) {
    if (pattern.test(id)) return true;
    for (const next of graph.getModuleInfo(id)?.[links] ?? []) found.add(next);
  }
  return false;
}

function sharedFileOf(id: string, graph: Graph) {
  if (LEGAL_TEXTS.test(id)) return null;
  for (const [name, screens] of Object.entries(FIRST_SCREENS))
    if (reaches(graph, id, 'importers', screens)) return name;
  // What only staff use stays out, so that customers never download it.
  if (!BELOW_FEATURES.test(id) || !reaches(graph, id, 'importers', CUSTOMER_FEATURES)) return null;
  const needed = Object.entries(LIBRARIES)
    .filter(([, library]) => reaches(graph, id, 'importedIds', library))
    .map(([name]) => name);
  // A module that needs two matches no group, so neither library drags the other in.
  return needed.join() || 'shared';
}

const sharedFile = (name: string): Rolldown.CodeSplittingGroup => ({
  name: (id, graph) => (sharedFileOf(id, graph) === name ? name : null),
  debugName: name,
  minShareCount: 2,
});

/** Each group takes its modules and their imports from what the earlier ones have left. */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'], test: (id) => !id.endsWith(AFTER_POSTER) },
  { name: 'icons', test: /lucide-react/ },
  ...[...Object.keys(FIRST_SCREENS), 'shared', ...Object.keys(LIBRARIES)].map(sharedFile),
];
