import type { RouteObject } from 'react-router-dom';
import { LoginPage } from '@/features/auth/routes';
import { portalRoutes } from '@/features/producer/portal/routes';
import { signUpRoutes } from '@/features/producer/sign-up/routes';
import { Guard } from '../guard';

export const PRODUCER_ROUTES: RouteObject[] = [
  ...signUpRoutes,
  {
    element: <Guard role="producer" signedOut={<LoginPage purpose="producer" />} />,
    children: portalRoutes,
  },
];
