// Lets the account open with no signal. It stores the files that the build lists, and never an answer.
import { clientsClaim } from 'workbox-core';
import { precacheAndRoute, PrecacheFallbackPlugin, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';
import { NetworkOnly } from 'workbox-strategies';

declare const self: { __WB_MANIFEST: PrecacheEntry[]; skipWaiting: () => Promise<void> };

/** How long a weak signal may hold up the stored page. */
const PATIENCE_SECONDS = 1.5;

precacheAndRoute(self.__WB_MANIFEST);

// The server is asked first, so that whoever has a connection opens the current release.
registerRoute(
  new NavigationRoute(
    new NetworkOnly({
      networkTimeoutSeconds: PATIENCE_SECONDS,
      plugins: [new PrecacheFallbackPlugin({ fallbackURL: '/app' })],
    }),
  ),
);

// A tab of the release before keeps running, and reloads itself if it finds a file gone.
void self.skipWaiting();
clientsClaim();
