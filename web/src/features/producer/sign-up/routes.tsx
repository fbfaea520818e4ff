import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const ProducerSignUpPage = lazyScreen(() => import('./sign-up-page'), 'ProducerSignUpPage');
const ProducerSuccessPage = lazyScreen(() => import('./success-page'), 'ProducerSuccessPage');

export const signUpRoutes: RouteObject[] = [
  { path: paths.producerSignUp, element: <ProducerSignUpPage /> },
  { path: paths.producerSuccess, element: <ProducerSuccessPage /> },
];
