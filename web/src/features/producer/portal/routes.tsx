import { Navigate, type RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

const PortalLayout = lazyScreen(() => import('./portal-layout'), 'PortalLayout');
const InsuredPage = lazyScreen(() => import('./insured-page'), 'InsuredPage');
const ExportsPage = lazyScreen(() => import('./exports-page'), 'ExportsPage');
const ClientPage = lazyScreen(() => import('./client-page'), 'ClientPage');
const LeadsPage = lazyScreen(() => import('./leads-page'), 'LeadsPage');
const OverduePage = lazyScreen(() => import('./overdue-page'), 'OverduePage');
const ProductsPage = lazyScreen(() => import('./products-page'), 'ProductsPage');
const CommissionsPage = lazyScreen(() => import('./commissions-page'), 'CommissionsPage');
const CashPage = lazyScreen(() => import('./cash-page'), 'CashPage');
const DetailsPage = lazyScreen(() => import('./details-page'), 'DetailsPage');

const toHome = <Navigate to={paths.producerHome} replace />;

export const portalRoutes: RouteObject[] = [
  { path: paths.producerLogin, element: toHome },
  { path: paths.producers, element: toHome },
  {
    element: <PortalLayout />,
    children: [
      { path: paths.producerHome, element: <InsuredPage /> },
      { path: paths.producerExports, element: <ExportsPage /> },
      { path: paths.producerClient(':id'), element: <ClientPage /> },
      { path: paths.producerLeads, element: <LeadsPage /> },
      { path: paths.producerOverdue, element: <OverduePage /> },
      { path: paths.producerProducts, element: <ProductsPage /> },
      { path: paths.producerCommissions, element: <CommissionsPage /> },
      { path: paths.producerCash, element: <CashPage /> },
      { path: paths.producerDetails, element: <DetailsPage /> },
    ],
  },
];
