import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths, routePatterns } from '@/lib/paths';

const PaymentPage = lazyScreen(() => import('./payment-page'), 'PaymentPage');
const TransferPage = lazyScreen(() => import('./transfer-page'), 'TransferPage');
const PaymentResultPage = lazyScreen(() => import('./payment-result-page'), 'PaymentResultPage');
const DebitResultPage = lazyScreen(() => import('./debit-result-page'), 'DebitResultPage');

export const paymentRoutes: RouteObject[] = [
  { path: paths.payment, element: <PaymentPage /> },
  { path: paths.transfer, element: <TransferPage /> },
  { path: routePatterns.paymentFor, element: <PaymentPage /> },
];

export const paymentResultRoutes: RouteObject[] = [
  { path: paths.paymentResult, element: <PaymentResultPage /> },
  { path: paths.paymentSuccess, element: <PaymentResultPage /> },
  { path: paths.paymentFailure, element: <PaymentResultPage /> },
  { path: paths.debitResult, element: <DebitResultPage /> },
];
