import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const FamilyPage = lazyScreen(() => import('./family-page'), 'FamilyPage');
const AddRelativePage = lazyScreen(() => import('./add-relative-page'), 'AddRelativePage');

export const familyRoutes: RouteObject[] = [{ path: paths.family, element: <FamilyPage /> }];

export const addRelativeRoutes: RouteObject[] = [
  { path: paths.addRelative, element: <AddRelativePage /> },
];
