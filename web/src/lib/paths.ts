import type { Plan } from '@cobijo/domain/catalogue/plans';
import {
  adminClaimRouteOf,
  adminEntryRouteOf,
  claimRouteOf,
  siteRoutes,
} from '@cobijo/domain/shared/site-routes';
import type { AccountRole } from './browser-memory';

export const EVERY_PLAN = 'todos';

/** Ids of the public pages' sections, which the header links to. */
export const anchors = {
  products: 'products',
  about: 'nosotros',
  faqs: 'faqs',
  contact: 'contacto',
  telemedicine: 'telemedicina',
  security: 'seguridad',
};

export const telemedicinePaths = {
  es: '/telemedicina',
  en: '/en/telemedicina',
  pt: '/pt/telemedicina',
};
export type Language = keyof typeof telemedicinePaths;

/** The state of a navigation that leaves the scroll and the focus where they are. */
export const IN_PLACE = 'in-place';

/** Any page takes `?productor=DNI` and credits that producer with the sale. */
export const REFERRAL_PARAMETER = 'productor';

/** Any page takes `?plan=plus` and keeps it as the visitor's choice. */
export const PLAN_PARAMETER = 'plan';

/** Beside `plan`: `&billing=annual`. */
export const BILLING_PARAMETER = 'billing';

/** This step is in the address, so that a reload or a trip to the bank's app returns to it. */
export const TRANSFER_FORM_STEP = 'informar';

const catalogue = (id: string) => `/adquirirproducto/${id}`;
const paymentFor = (userId: string) => `/paymentproduct/${userId}`;

export const paths = {
  home: '/',
  products: `/#${anchors.products}`,
  allPlans: siteRoutes.plans,
  plan: (plan: Plan) => catalogue(encodeURIComponent(plan.title)),
  telemedicine: telemedicinePaths.es,
  faqs: '/faqs',
  terms: siteRoutes.terms,
  privacy: '/privacidad',
  register: '/register',
  payment: '/payment',
  paymentFor,
  declaration: siteRoutes.declaration,
  transfer: siteRoutes.transfer,
  transferForm: `${siteRoutes.transfer}?paso=${TRANSFER_FORM_STEP}`,
  paymentResult: '/payments',
  paymentSuccess: siteRoutes.paymentSuccess,
  paymentFailure: siteRoutes.paymentFailure,
  debitResult: siteRoutes.debitResult,
  account: '/myaccount',
  accountAlias: '/account',
  planSection: '/myaccount/plan',
  paymentsSection: siteRoutes.payments,
  profileSection: siteRoutes.profile,
  doctor: '/myaccount/medico',
  pharmacy: '/myaccount/farmacia',
  profile: '/myaccount/datos',
  certificates: siteRoutes.certificates,
  memberCard: '/myaccount/credencial',
  claims: siteRoutes.claims,
  reportClaim: `${siteRoutes.claims}/denunciar`,
  claim: claimRouteOf,
  cover: siteRoutes.cover,
  family: siteRoutes.family,
  addRelative: `${siteRoutes.family}/agregar`,
  adminFamily: siteRoutes.adminFamily,
  entryReviews: siteRoutes.entryReviews,
  adminEntries: siteRoutes.adminEntries,
  adminEntry: adminEntryRouteOf,
  adminClaims: siteRoutes.adminClaims,
  adminClaim: adminClaimRouteOf,
  adminPayouts: siteRoutes.adminPayouts,
  verification: siteRoutes.verification,
  verificationOf: (code: string) => `${siteRoutes.verification}/${code}`,
  forgotPassword: siteRoutes.forgotPassword,
  newPassword: siteRoutes.newPassword,
  verifyAddress: siteRoutes.verifyAddress,
  signInDetails: '/myaccount/acceso',
  confirmEmailChange: siteRoutes.confirmEmailChange,
  invitation: siteRoutes.invitation,
  proposal: siteRoutes.proposal,
  stopReminders: siteRoutes.stopReminders,
  careInvitation: siteRoutes.careInvitation,
  care: siteRoutes.care,
  people: '/myaccount/personas',
  addHolder: '/myaccount/personas/agregar',
  withdrawal: '/arrepentimiento',
  cancellation: '/baja',
  confirmRequest: siteRoutes.confirmRequest,
  ownRequests: siteRoutes.ownRequests,
  adminRequests: siteRoutes.adminRequests,
  adminRequest: (code: string) => `${siteRoutes.adminRequests}?codigo=${code}`,
  admin: siteRoutes.admin,
  adminCertificates: siteRoutes.adminCertificates,
  adminAccounting: siteRoutes.adminAccounting,
  adminBusiness: '/admin/negocio',
  adminArrears: '/admin/mora',
  adminProposals: '/admin/propuestas',
  adminPrices: '/admin/precios',
  adminJobs: siteRoutes.adminJobs,
  adminHeld: siteRoutes.adminHeld,
  adminMail: siteRoutes.adminMail,
  adminReconciliation: '/admin/conciliacion',
  adminTransfers: '/admin/transfers',
  adminUsers: siteRoutes.adminUsers,
  adminUsersIn: (state: string) => `${siteRoutes.adminUsers}?estado=${state}`,
  adminMember: (id: string) => `${siteRoutes.adminUsers}/${id}`,
  adminOwnAccess: '/admin/acceso',
  adminTeam: '/admin/equipo',
  adminExports: '/admin/exportaciones',
  adminAudit: '/admin/auditoria',
  producers: '/productores',
  producerHome: '/productores/home',
  producerLeads: '/productores/propuestas',
  producerClient: (id: string) => `/productores/clientes/${id}`,
  producerOverdue: '/productores/mora',
  producerProducts: '/productores/productos',
  producerExports: '/productores/exportaciones',
  producerCommissions: siteRoutes.producerCommissions,
  producerCash: siteRoutes.producerCash,
  producerDetails: siteRoutes.producerDetails,
  producerSignUp: '/registerproductor',
  producerSuccess: '/productorsuccess',
  producerLogin: siteRoutes.producerLogin,
  adminProducers: siteRoutes.adminProducers,
  adminProducer: (id: string) => `${siteRoutes.adminProducers}/${id}`,
  prices: '/prices.json',
};

export const routePatterns = {
  adminMember: paths.adminMember(':id'),
  verification: paths.verificationOf(':code?'),
  catalogue: catalogue(':id'),
  claim: paths.claim(':id'),
  paymentFor: paymentFor(':userId'),
};

const HOMES: Record<AccountRole, string> = {
  customer: paths.account,
  admin: paths.admin,
  producer: paths.producerHome,
};

export const homeOf = (role: AccountRole) => HOMES[role];

export const isInAccount = (pathname: string) =>
  pathname === paths.accountAlias || `${pathname}/`.startsWith(`${paths.account}/`);
