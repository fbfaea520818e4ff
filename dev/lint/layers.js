// The layers of each workspace, lowest first. Code may import its own folder and lower layers.

/** Any topic that is not named. Such topics stand side by side, and cannot import each other. */
const OTHER_TOPICS = '*';

/** The same order in `domain` and in the functions' `features`. */
const TOPICS = ['people', 'billing', 'cover', OTHER_TOPICS];

const LAYERS = {
  domain: [
    'shared',
    'catalogue',
    'membership',
    ...TOPICS,
    'previous-system',
    'registry',
    'testing',
  ],
  functions: [
    'platform',
    'core',
    ...TOPICS.map((topic) => `features/${topic}`),
    'previous-system',
    'verify',
    'entry',
  ],
  // A feature is `features/auth`, or one of an audience, such as `features/staff/transfers`.
  web: ['lib', 'content', 'ui', 'shared', ['features/auth', 'features/*/*'], 'app'],
};

/** The folder that a pattern picks out of a path's folders, or undefined when it does not match. */
function folderMatching(pattern, folders) {
  const parts = pattern.split('/');
  const matches = parts.every((part, at) => folders[at] && [folders[at], '*'].includes(part));
  return matches ? folders.slice(0, parts.length).join('/') : undefined;
}

/**
 * The layer of a source file, given by its path from the root: its folder and its rank. A file
 * right under `src` starts the program, and so is above them all. Undefined for any other place.
 */
export function layerOf(path) {
  const [workspace, src, ...names] = path.split('/');
  const layers = src === 'src' ? LAYERS[workspace] : undefined;
  if (!layers) return undefined;
  const folders = names.slice(0, -1);
  if (folders.length === 0) return { folder: 'src', rank: layers.length };
  const matching = layers.flat().filter((pattern) => folderMatching(pattern, folders));
  const pattern = matching.find((each) => !each.includes('*')) ?? matching[0];
  const rank = layers.findIndex((layer) => [layer].flat().includes(pattern));
  return pattern && { folder: folderMatching(pattern, folders), rank };
}
