import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const PeoplePage = lazyScreen(() => import('./people-page'), 'PeoplePage');
const CarePage = lazyScreen(() => import('./care-page'), 'CarePage');
export const NoAccessPage = lazyScreen(() => import('./no-access-page'), 'NoAccessPage');

export const peopleRoutes: RouteObject[] = [{ path: paths.people, element: <PeoplePage /> }];

export const careSettingRoutes: RouteObject[] = [{ path: paths.care, element: <CarePage /> }];
