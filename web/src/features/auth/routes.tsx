import type { RouteObject } from 'react-router-dom';
import { lazyScreen } from '@/lib/lazy-screen';
import { paths } from '@/lib/paths';

export const LoginPage = lazyScreen(() => import('./login-page'), 'LoginPage');
export const CompleteDataPage = lazyScreen(() => import('./profile-pages'), 'CompleteDataPage');
const ForgotPasswordPage = lazyScreen(() => import('./forgot-password-page'), 'ForgotPasswordPage');
const NewPasswordPage = lazyScreen(() => import('./new-password-page'), 'NewPasswordPage');
const VerifyAddressPage = lazyScreen(() => import('./verify-address-page'), 'VerifyAddressPage');
const ConfirmEmailChangePage = lazyScreen(
  () => import('./confirm-email-change-page'),
  'ConfirmEmailChangePage',
);
const InvitationPage = lazyScreen(() => import('./invitation-page'), 'InvitationPage');
const ProposalPage = lazyScreen(() => import('./proposal-page'), 'ProposalPage');
const StopRemindersPage = lazyScreen(() => import('./stop-reminders-page'), 'StopRemindersPage');
const CareInvitationPage = lazyScreen(
  () => import('./carers/care-invitation-page'),
  'CareInvitationPage',
);
const AddHolderPage = lazyScreen(() => import('./carers/add-holder-page'), 'AddHolderPage');
const ProfilePage = lazyScreen(() => import('./profile-pages'), 'ProfilePage');
const SignInDetailsPage = lazyScreen(() => import('./sign-in-details-page'), 'SignInDetailsPage');

/** They work without signing in: each asks for a link by e-mail, or is opened from one. */
export const mailedLinkRoutes: RouteObject[] = [
  { path: paths.forgotPassword, element: <ForgotPasswordPage /> },
  { path: paths.newPassword, element: <NewPasswordPage /> },
  { path: paths.verifyAddress, element: <VerifyAddressPage /> },
  { path: paths.confirmEmailChange, element: <ConfirmEmailChangePage /> },
  { path: paths.invitation, element: <InvitationPage /> },
  { path: paths.proposal, element: <ProposalPage /> },
  { path: paths.stopReminders, element: <StopRemindersPage /> },
  { path: paths.careInvitation, element: <CareInvitationPage /> },
];

export const profileRoutes: RouteObject[] = [
  { path: paths.profile, element: <ProfilePage /> },
  { path: paths.signInDetails, element: <SignInDetailsPage /> },
];

export const addHolderRoutes: RouteObject[] = [
  { path: paths.addHolder, element: <AddHolderPage /> },
];
