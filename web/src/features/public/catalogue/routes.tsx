import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { routePatterns } from '@/lib/paths';

const CataloguePage = lazyScreen(() => import('./catalogue-page'), 'CataloguePage');

/** `onIntent` is called when a visitor is about to buy. */
export const catalogueRoutes = (onIntent: () => void): RouteObject[] => [
  { path: routePatterns.catalogue, element: <CataloguePage onIntent={onIntent} /> },
];
