// Left alone, the bundler makes a file for each set of screens that share a module, so that one
// signed-in page asks for some eighty. These groups gather the shared modules into a few files.
// Every file and folder is named in the tables below, and the build fails on one that is gone.
import type { Plugin, Rolldown } from 'vite';
import { AFTER_POSTER } from './head-tags';

type Graph = Rolldown.ChunkingContext;

/** The screens that come before any account. A shared module goes with the first that needs it. */
const FIRST_SCREENS = {
  site: [
    'web/src/features/public/catalogue/catalogue-page.tsx',
    'web/src/features/public/faqs/faqs-page.tsx',
    'web/src/features/public/legal/legal-page.tsx',
    'web/src/app/composed-screens/telemedicine-screen.tsx',
  ],
  verification: ['web/src/features/public/verification/verification-page.tsx'],
  saved: ['web/src/app/routes/private-routes.tsx'],
  'sign-in': ['web/src/app/routes/session-routes.tsx', 'web/src/features/auth/login-page.tsx'],
};

/** The screens that most customers open. What they share from below the features is gathered. */
const CUSTOMER_SCREENS = [
  'web/src/features/auth/',
  'web/src/features/customer/account/',
  'web/src/features/customer/benefits/',
  'web/src/features/customer/purchase/',
];
const BELOW_FEATURES = ['domain/src/', 'web/src/lib/', 'web/src/ui/', 'web/src/shared/'];

/** Too heavy to send to a screen that has no use for them. */
const HEAVY_LIBRARIES = {
  firestore: ['node_modules/@firebase/firestore/'],
  yup: ['node_modules/yup/'],
  phone: ['node_modules/libphonenumber-js/'],
  downshift: ['node_modules/downshift/'],
};
const ICONS = ['node_modules/lucide-react/'];

/** Long, and read on two pages only. */
const LEGAL_TEXTS = ['web/src/content/legal/', 'web/src/features/public/legal/'];

/** The only screen outside the staff's that reads it is their invitation, which is among sign-in's. */
const PERMISSIONS = ['domain/src/people/staff/permissions.ts'];

/** The legal texts quote these, and must not get them in a file that needs Firebase. */
const QUOTED = ['domain/src/catalogue/policy.ts', 'domain/src/catalogue/legal/'];

/** The rules of claims, of which the account page needs only the names of the records. */
const CLAIMS = ['domain/src/cover/claims/', 'web/src/shared/cover/claims/'];
const ACCOUNT = ['web/src/features/customer/account/'];

const NAMED_PATHS = [
  ...Object.values({ ...FIRST_SCREENS, ...HEAVY_LIBRARIES }),
  CUSTOMER_SCREENS,
  BELOW_FEATURES,
  ICONS,
  LEGAL_TEXTS,
  PERMISSIONS,
  QUOTED,
  CLAIMS,
  ACCOUNT,
].flat();

const isIn = (paths: string[], id: string) => paths.some((path) => id.includes(`/${path}`));

/** Whether a module, or any that its links lead to, is in one of the paths. */
function reaches(graph: Graph, start: string, links: 'importedIds' | 'importers', paths: string[]) {
  const found = new Set([start]);
  for (const id of found) {
    if (isIn(paths, id)) return true;
    for (const next of graph.getModuleInfo(id)?.[links] ?? []) found.add(next);
  }
  return false;
}

/** The file that a shared module goes in, or null to leave it to the bundler. */
function sharedFileOf(id: string, graph: Graph) {
  const isUsedBy = (screens: string[]) => reaches(graph, id, 'importers', screens);
  if (isIn([...LEGAL_TEXTS, ...PERMISSIONS], id)) return null;
  if (isIn(QUOTED, id)) return 'site';
  // Gathered, the home page's styles would load before those of the parts that they adjust.
  if (isIn(ACCOUNT, id) && isUsedBy(FIRST_SCREENS.saved)) return null;
  for (const [name, screens] of Object.entries(FIRST_SCREENS)) if (isUsedBy(screens)) return name;
  if (isIn(CLAIMS, id) && !isUsedBy(ACCOUNT)) return null;
  // What only staff use stays out, so that customers never download it.
  if (!isIn(BELOW_FEATURES, id) || !isUsedBy(CUSTOMER_SCREENS)) return null;
  const libraries = Object.entries(HEAVY_LIBRARIES)
    .filter(([, paths]) => reaches(graph, id, 'importedIds', paths))
    .map(([name]) => name);
  // A module that needs two goes in no group, so neither library drags the other in.
  return libraries.length > 1 ? null : (libraries[0] ?? 'shared');
}

const sharedFile = (name: string): Rolldown.CodeSplittingGroup => ({
  name: (id, graph) => (sharedFileOf(id, graph) === name ? name : null),
  debugName: name,
  minShareCount: 2,
});

/** Each group takes its modules and their imports from what the earlier ones have left. */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  { name: 'index', tags: ['$initial'], test: (id) => !id.endsWith(AFTER_POSTER) },
  { name: 'icons', test: (id) => isIn(ICONS, id) },
  ...[...Object.keys(FIRST_SCREENS), 'shared', ...Object.keys(HEAVY_LIBRARIES)].map(sharedFile),
];

/** A path that has moved would only make the downloads grow, and nothing else would notice. */
export const checkChunkPaths: Plugin = {
  name: 'check-chunk-paths',
  generateBundle() {
    const ids = [...this.getModuleIds()];
    const unmatched = NAMED_PATHS.filter((path) => !ids.some((id) => isIn([path], id)));
    if (unmatched.length > 0)
      this.error(
        `web/scripts/chunk-groups.ts names ${unmatched.join(', ')}, where the build has no module.`,
      );
  },
};
