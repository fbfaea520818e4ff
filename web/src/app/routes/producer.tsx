import { Navigate, Route } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { lazyScreen } from '@/lib/lazy-screen';

const PortalLayout = lazyScreen(
  () => import('@/features/producer/portal/portal-layout'),
  'PortalLayout',
);
const InsuredPage = lazyScreen(
  () => import('@/features/producer/portal/insured-page'),
  'InsuredPage',
);
const OverduePage = lazyScreen(
  () => import('@/features/producer/portal/overdue-page'),
  'OverduePage',
);
const ProductsPage = lazyScreen(
  () => import('@/features/producer/portal/products-page'),
  'ProductsPage',
);
const CommissionsPage = lazyScreen(
  () => import('@/features/producer/portal/commissions-page'),
  'CommissionsPage',
);
const SignUpPage = lazyScreen(
  () => import('@/features/producer/sign-up/sign-up-page'),
  'ProducerSignUpPage',
);
const SuccessPage = lazyScreen(
  () => import('@/features/producer/sign-up/success-page'),
  'ProducerSuccessPage',
);
const ProducersPage = lazyScreen(
  () => import('@/features/staff/producers/producers-page'),
  'ProducersPage',
);
const ProducerPage = lazyScreen(
  () => import('@/features/staff/producers/producer-page'),
  'ProducerPage',
);

const toHome = <Navigate to={paths.producerHome} replace />;

/** Grouped by the guard that each goes behind. */
export const producerRoutes = {
  open: (
    <>
      <Route path={paths.producerSignUp} element={<SignUpPage />} />
      <Route path={paths.producerSuccess} element={<SuccessPage />} />
    </>
  ),
  portal: (
    <>
      <Route path={paths.producerLogin} element={toHome} />
      <Route path={paths.producers} element={toHome} />
      <Route element={<PortalLayout />}>
        <Route path={paths.producerHome} element={<InsuredPage />} />
        <Route path={paths.producerOverdue} element={<OverduePage />} />
        <Route path={paths.producerProducts} element={<ProductsPage />} />
        <Route path={paths.producerCommissions} element={<CommissionsPage />} />
      </Route>
    </>
  ),
  admin: (
    <>
      <Route path={paths.adminProducers} element={<ProducersPage />} />
      <Route path={paths.adminProducer(':id')} element={<ProducerPage />} />
    </>
  ),
};
