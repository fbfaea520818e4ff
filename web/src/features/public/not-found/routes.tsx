import type { RouteObject } from 'react-router-dom';
import { NotFoundPage } from './not-found-page';

export const notFoundRoute: RouteObject = { path: '*', element: <NotFoundPage /> };
