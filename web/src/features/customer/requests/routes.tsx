import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const EndingPage = lazyScreen(() => import('./ending-page'), 'EndingPage');
const ConfirmRequestPage = lazyScreen(() => import('./confirm-request-page'), 'ConfirmRequestPage');
const OwnRequestsPage = lazyScreen(() => import('./own-requests-page'), 'OwnRequestsPage');

/** Withdrawing and cancelling work without signing in. */
export const endingRoutes: RouteObject[] = [
  { path: paths.withdrawal, element: <EndingPage kind="withdrawal" /> },
  { path: paths.cancellation, element: <EndingPage kind="cancellation" /> },
  { path: paths.confirmRequest, element: <ConfirmRequestPage /> },
];

export const ownRequestRoutes: RouteObject[] = [
  { path: paths.ownRequests, element: <OwnRequestsPage /> },
];
