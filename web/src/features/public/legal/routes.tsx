import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const TermsPage = lazyScreen(() => import('./terms-page'), 'TermsPage');
const PrivacyPage = lazyScreen(() => import('./privacy-page'), 'PrivacyPage');

export const legalRoutes: RouteObject[] = [
  { path: paths.terms, element: <TermsPage /> },
  { path: paths.privacy, element: <PrivacyPage /> },
];
