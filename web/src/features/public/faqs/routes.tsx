import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const FaqsPage = lazyScreen(() => import('./faqs-page'), 'FaqsPage');

export const faqRoutes: RouteObject[] = [{ path: paths.faqs, element: <FaqsPage /> }];
