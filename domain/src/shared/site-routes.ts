/** The addresses that the server sends people and providers to. The web app serves them. */
export const siteRoutes = {
  account: '/myaccount',
  certificates: '/myaccount/certificados',
  /** Followed by `/` and a claim's id for one of them. */
  claims: '/myaccount/siniestros',
  cover: '/myaccount/cobertura',
  entryReviews: '/myaccount/ingreso',
  family: '/myaccount/familia',
  payments: '/myaccount/pagos',
  profile: '/myaccount/perfil',
  /** Followed by `/` and a member's code. */
  verification: '/verificar',
  plans: '/adquirirproducto/todos',
  terms: '/terminosycondiciones',
  payment: '/payment',
  transfer: '/payment/transferencia',
  declaration: '/payment?paso=declaracion',
  paymentSuccess: '/payments/success',
  paymentFailure: '/payments/failure',
  debitResult: '/payments/debito',
  forgotPassword: '/recuperar-contrasena',
  newPassword: '/nueva-contrasena',
  verifyAddress: '/confirmar-correo',
  confirmEmailChange: '/confirmar-correo-nuevo',
  invitation: '/invitacion',
  proposal: '/propuesta',
  stopReminders: '/sin-recordatorios',
  careInvitation: '/invitacion-a-cuenta',
  care: '/myaccount/a-cargo',
  confirmRequest: '/confirmar-solicitud',
  ownRequests: '/myaccount/solicitudes',
  admin: '/admin',
  adminAccounting: '/admin/contabilidad',
  adminCertificates: '/admin/certificados',
  adminClaims: '/admin/siniestros',
  adminPayouts: '/admin/egresos',
  adminEntries: '/admin/ingresos',
  adminFamily: '/admin/familiares',
  adminHeld: '/admin/pagos',
  adminJobs: '/admin/tareas',
  adminMail: '/admin/correos',
  adminRequests: '/admin/solicitudes',
  adminTransfers: '/admin/transfers',
  adminUsers: '/admin/users',
  adminProducers: '/admin/productores',
  producerLogin: '/loginproductor',
  producerCommissions: '/productores/comisiones',
  producerCash: '/productores/efectivo',
  producerDetails: '/productores/datos',
  mailEvents: '/webhooks/sendgrid',
  webhook: '/webhooks/mercadopago',
} as const;

/** Any page of the account takes `?titular=ID`, and shows that holder to them or to their carer. */
export const HOLDER_PARAMETER = 'titular';

/** Names the holder for whom a download is asked. An operation's call has `holderId` instead. */
export const HOLDER_HEADER = 'X-Holder';

export const routeFor = (holderId: string, route: string) =>
  `${route}${route.includes('?') ? '&' : '?'}${HOLDER_PARAMETER}=${holderId}`;

export const PERSON_PARAMETER = 'persona';

export const coverRouteOf = (relativeId: string) =>
  `${siteRoutes.cover}?${PERSON_PARAMETER}=${relativeId}`;

export const MONTH_PARAMETER = 'mes';

export const accountingRouteOf = (month: string) =>
  `${siteRoutes.adminAccounting}?${MONTH_PARAMETER}=${month}`;

export const claimRouteOf = (claimId: string) => `${siteRoutes.claims}/${claimId}`;
export const adminClaimRouteOf = (claimId: string) => `${siteRoutes.adminClaims}/${claimId}`;
export const adminEntryRouteOf = (reviewId: string) => `${siteRoutes.adminEntries}/${reviewId}`;

/** The address of a link whose record keeps its secret. */
export const keptLinkOf = (route: string, { id, secret }: { id: string; secret: string | null }) =>
  `${route}?oobCode=${id}.${secret ?? ''}`;
