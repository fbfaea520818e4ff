import { Route, Routes } from 'react-router-dom';
import { NotFoundPage } from '@/features/public/not-found/not-found-page';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths, routePatterns } from '@/lib/paths';
import { SessionProvider } from '@/lib/session/session-provider';
import { Guard } from '../guard';
import { producerRoutes } from './producer';

const RegisterScreen = lazyScreen(
  () => import('../composed-screens/register-screen'),
  'RegisterScreen',
);
const ReconciliationPage = lazyScreen(
  () => import('@/features/staff/bank-statements/reconciliation-page'),
  'ReconciliationPage',
);

const LoginPage = lazyScreen(() => import('@/features/auth/login-page'), 'LoginPage');
const ForgotPasswordPage = lazyScreen(
  () => import('@/features/auth/forgot-password-page'),
  'ForgotPasswordPage',
);
const NewPasswordPage = lazyScreen(
  () => import('@/features/auth/new-password-page'),
  'NewPasswordPage',
);
const VerifyAddressPage = lazyScreen(
  () => import('@/features/auth/verify-address-page'),
  'VerifyAddressPage',
);
const ProfilePage = lazyScreen(() => import('@/features/auth/profile-pages'), 'ProfilePage');
const AccountPage = lazyScreen(
  () => import('@/features/customer/account/account-page'),
  'AccountPage',
);
const CertificatesPage = lazyScreen(
  () => import('@/features/customer/account/certificates-page'),
  'CertificatesPage',
);
const CoverPage = lazyScreen(() => import('@/features/customer/benefits/cover-page'), 'CoverPage');
const FamilyPage = lazyScreen(() => import('@/features/customer/family/family-page'), 'FamilyPage');
const AddRelativePage = lazyScreen(
  () => import('@/features/customer/family/add-relative-page'),
  'AddRelativePage',
);
const FamilyRequestsPage = lazyScreen(
  () => import('@/features/staff/family/family-requests-page'),
  'FamilyRequestsPage',
);
const MemberCardPage = lazyScreen(
  () => import('@/features/customer/account/member-card-page'),
  'MemberCardPage',
);
const PaymentPage = lazyScreen(
  () => import('@/features/customer/purchase/payment-page'),
  'PaymentPage',
);
const TransferPage = lazyScreen(
  () => import('@/features/customer/purchase/transfer-page'),
  'TransferPage',
);
const PaymentResultPage = lazyScreen(
  () => import('@/features/customer/purchase/payment-result-page'),
  'PaymentResultPage',
);
const DebitResultPage = lazyScreen(
  () => import('@/features/customer/purchase/debit-result-page'),
  'DebitResultPage',
);
const HeldPaymentsPage = lazyScreen(
  () => import('@/features/staff/held-payments/held-payments-page'),
  'HeldPaymentsPage',
);
const StaffLayout = lazyScreen(() => import('@/features/staff/shell/staff-layout'), 'StaffLayout');
const StaffHomePage = lazyScreen(
  () => import('@/features/staff/home/staff-home-page'),
  'StaffHomePage',
);
const TransfersPage = lazyScreen(
  () => import('@/features/staff/transfers/transfers-page'),
  'TransfersPage',
);
const InsurerCertificatesPage = lazyScreen(
  () => import('@/features/staff/insurer-certificates/insurer-certificates-page'),
  'InsurerCertificatesPage',
);
const PricesPage = lazyScreen(() => import('@/features/staff/prices/prices-page'), 'PricesPage');
const JobsPage = lazyScreen(() => import('../composed-screens/jobs-screen'), 'JobsScreen');
const MailPage = lazyScreen(() => import('@/features/staff/mail/mail-page'), 'MailPage');
const MembersScreen = lazyScreen(
  () => import('../composed-screens/members-screen'),
  'MembersScreen',
);
const MemberScreen = lazyScreen(() => import('../composed-screens/member-screen'), 'MemberScreen');
const AuditPage = lazyScreen(() => import('@/features/staff/audit/audit-page'), 'AuditPage');

const EndingPage = lazyScreen(
  () => import('@/features/customer/requests/ending-page'),
  'EndingPage',
);
const ConfirmRequestPage = lazyScreen(
  () => import('@/features/customer/requests/confirm-request-page'),
  'ConfirmRequestPage',
);
const OwnRequestsPage = lazyScreen(
  () => import('@/features/customer/requests/own-requests-page'),
  'OwnRequestsPage',
);
const RequestsPage = lazyScreen(
  () => import('@/features/staff/requests/requests-page'),
  'RequestsPage',
);
const SignInDetailsPage = lazyScreen(
  () => import('@/features/auth/sign-in-details-page'),
  'SignInDetailsPage',
);
const ConfirmEmailChangePage = lazyScreen(
  () => import('@/features/auth/confirm-email-change-page'),
  'ConfirmEmailChangePage',
);

const customers = <Guard role="customer" signedOut={<LoginPage purpose="account" />} />;
const buyers = <Guard role="customer" signedOut={<LoginPage purpose="payment" />} />;
const producers = <Guard role="producer" signedOut={<LoginPage purpose="producer" />} />;
const admins = (
  <Guard role="admin" signedOut={<LoginPage purpose="admin" />} othersTo={paths.home} />
);

/** Every screen that needs to know who is signed in. Each one is a download of its own. */
export function SessionRoutes() {
  return (
    <SessionProvider>
      <Routes>
        <Route path={paths.register} element={<RegisterScreen />} />
        <Route path={paths.forgotPassword} element={<ForgotPasswordPage />} />
        <Route path={paths.newPassword} element={<NewPasswordPage />} />
        <Route path={paths.verifyAddress} element={<VerifyAddressPage />} />
        <Route path={paths.confirmEmailChange} element={<ConfirmEmailChangePage />} />
        <Route path={paths.withdrawal} element={<EndingPage kind="withdrawal" />} />
        <Route path={paths.cancellation} element={<EndingPage kind="cancellation" />} />
        <Route path={paths.confirmRequest} element={<ConfirmRequestPage />} />
        <Route element={buyers}>
          <Route path={paths.payment} element={<PaymentPage />} />
          <Route path={paths.transfer} element={<TransferPage />} />
          <Route path={routePatterns.paymentFor} element={<PaymentPage />} />
        </Route>
        <Route element={customers}>
          <Route path={paths.paymentResult} element={<PaymentResultPage />} />
          <Route path={paths.paymentSuccess} element={<PaymentResultPage />} />
          <Route path={paths.paymentFailure} element={<PaymentResultPage />} />
          <Route path={paths.debitResult} element={<DebitResultPage />} />
          <Route path={paths.account} element={<AccountPage />} />
          <Route path={paths.accountAlias} element={<AccountPage />} />
          <Route path={paths.certificates} element={<CertificatesPage />} />
          <Route path={paths.memberCard} element={<MemberCardPage />} />
          <Route path={paths.cover} element={<CoverPage />} />
          <Route path={paths.family} element={<FamilyPage />} />
          <Route path={paths.addRelative} element={<AddRelativePage />} />
          <Route path={paths.profile} element={<ProfilePage />} />
          <Route path={paths.signInDetails} element={<SignInDetailsPage />} />
          <Route path={paths.ownRequests} element={<OwnRequestsPage />} />
        </Route>
        {producerRoutes.open}
        <Route element={producers}>{producerRoutes.portal}</Route>
        <Route element={admins}>
          <Route element={<StaffLayout />}>
            <Route path={paths.admin} element={<StaffHomePage />} />
            <Route path={paths.adminTransfers} element={<TransfersPage />} />
            <Route path={paths.adminHeld} element={<HeldPaymentsPage />} />
            <Route path={paths.adminReconciliation} element={<ReconciliationPage />} />
            <Route path={paths.adminUsers} element={<MembersScreen />} />
            <Route path={routePatterns.adminMember} element={<MemberScreen />} />
            {producerRoutes.admin}
            <Route path={paths.adminFamily} element={<FamilyRequestsPage />} />
            <Route path={paths.adminRequests} element={<RequestsPage />} />
            <Route path={paths.adminAudit} element={<AuditPage />} />
            <Route path={paths.adminCertificates} element={<InsurerCertificatesPage />} />
            <Route path={paths.adminPrices} element={<PricesPage />} />
            <Route path={paths.adminJobs} element={<JobsPage />} />
            <Route path={paths.adminMail} element={<MailPage />} />
          </Route>
        </Route>
        <Route path="*" element={<NotFoundPage />} />
      </Routes>
    </SessionProvider>
  );
}
