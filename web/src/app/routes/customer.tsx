import type { RouteObject } from 'react-router-dom';
import {
  addHolderRoutes,
  LoginPage,
  mailedLinkRoutes,
  profileRoutes,
} from '@/features/auth/routes';
import { AccountFrame } from '@/features/customer/account/frame/account-frame';
import { accountRoutes, memberCardRoutes } from '@/features/customer/account/routes';
import { benefitRoutes } from '@/features/customer/benefits/routes';
import { careRoutes } from '@/features/customer/care/routes';
import { careSettingRoutes, peopleRoutes } from '@/features/customer/carers/routes';
import { claimRoutes } from '@/features/customer/claims/routes';
import { addRelativeRoutes, familyRoutes } from '@/features/customer/family/routes';
import { paymentRoutes, paymentResultRoutes } from '@/features/customer/purchase/routes';
import { endingRoutes, ownRequestRoutes } from '@/features/customer/requests/routes';
import { entryReviewRoutes } from '@/features/customer/underwriting/routes';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';
import { Guard } from '../guard';
import { CrashPage } from '../interim-pages';
import { WhoseAccount } from '../whose-account';

const RegisterScreen = lazyScreen(
  () => import('../composed-screens/register-screen'),
  'RegisterScreen',
);

const HOLDER_ROUTES: RouteObject[] = [
  { path: paths.register, element: <RegisterScreen /> },
  ...endingRoutes,
  {
    element: <Guard role="customer" signedOut={<LoginPage purpose="payment" />} />,
    children: paymentRoutes,
  },
  {
    element: <Guard role="customer" signedOut={<LoginPage purpose="account" />} />,
    children: [
      ...paymentResultRoutes,
      ...memberCardRoutes,
      ...addRelativeRoutes,
      {
        element: <AccountFrame crashPage={<CrashPage />} />,
        children: [
          ...accountRoutes,
          ...careRoutes,
          ...benefitRoutes,
          ...claimRoutes,
          ...familyRoutes,
          ...entryReviewRoutes,
          ...profileRoutes,
          ...careSettingRoutes,
          ...ownRequestRoutes,
        ],
      },
    ],
  },
];

export const CUSTOMER_ROUTES: RouteObject[] = [
  ...mailedLinkRoutes,
  { element: <WhoseAccount />, children: HOLDER_ROUTES },
  // These are about the user, whoever is on screen.
  {
    element: <Guard role="customer" signedOut={<LoginPage purpose="account" />} />,
    children: [...peopleRoutes, ...addHolderRoutes],
  },
];
