import type { RouteObject } from 'react-router-dom';
import { catalogueRoutes } from '@/features/public/catalogue/routes';
import { faqRoutes } from '@/features/public/faqs/routes';
import { legalRoutes } from '@/features/public/legal/routes';
import { telemedicineRoutes } from '@/features/public/telemedicine/routes';
import { verificationRoutes } from '@/features/public/verification/routes';
import { lazyScreen, prefetch } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import { HomeScreen } from '../composed-screens/home-screen';
import { SiteLayout } from '../site-layout';

const loadPrivateRoutes = () => import('./private-routes');
const PrivateRoutes = lazyScreen(loadPrivateRoutes, 'PrivateRoutes');
const TelemedicineScreen = lazyScreen(
  () => import('../composed-screens/telemedicine-screen'),
  'TelemedicineScreen',
);

const prefetchPurchase = () =>
  prefetch(async () => (await loadPrivateRoutes()).prefetchRegistration());

/** The public site. Every other address loads the rest of the app, and Firebase with it. */
export const PUBLIC_ROUTES: RouteObject[] = [
  {
    element: <SiteLayout />,
    children: [
      { path: paths.home, element: <HomeScreen onIntent={prefetchPurchase} /> },
      ...catalogueRoutes(prefetchPurchase),
      ...faqRoutes,
      ...legalRoutes,
    ],
  },
  ...telemedicineRoutes(TelemedicineScreen),
  ...verificationRoutes,
  { path: '*', element: <PrivateRoutes /> },
];
