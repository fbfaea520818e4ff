import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const CoverPage = lazyScreen(() => import('./cover-page'), 'CoverPage');

export const benefitRoutes: RouteObject[] = [{ path: paths.cover, element: <CoverPage /> }];
