import { lazyScreen } from '../lazy-screen';

// Firestore is the heaviest thing that the app loads, and a signed-out visitor has no use for it.
export const SessionFeed = lazyScreen(() => import('./session-feed'), 'SessionFeed');
