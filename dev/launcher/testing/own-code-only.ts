import type { Plugin } from 'esbuild';

/** Bundles the project's own workspaces, and leaves every other package to be imported. */
export const ownCodeOnly: Plugin = {
  name: 'own-code-only',
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path }) =>
      path.startsWith('@cobijo/') ? undefined : { external: true },
    );
  },
};
