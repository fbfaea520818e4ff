import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const EntryReviewsPage = lazyScreen(() => import('./entry-reviews-page'), 'EntryReviewsPage');

export const entryReviewRoutes: RouteObject[] = [
  { path: paths.entryReviews, element: <EntryReviewsPage /> },
];
