import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { routePatterns } from '@/lib/paths';

const VerificationPage = lazyScreen(() => import('./verification-page'), 'VerificationPage');

export const verificationRoutes: RouteObject[] = [
  { path: routePatterns.verification, element: <VerificationPage /> },
];
