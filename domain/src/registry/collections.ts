import type { StatementLayout, StatementRow } from '../billing/bank-statements/records';
import type {
  CardPayment,
  Notice,
  ReconciliationConfig,
  Subscription,
} from '../billing/cards/records';
import type { HeldPayment } from '../billing/held-payments/records';
import type { LedgerEntry } from '../billing/ledger/records';
import type { Order } from '../billing/orders/records';
import type { PriceConfig } from '../billing/prices/records';
import type { Transfer } from '../billing/transfers/records';
import type { Certificate } from '../cover/certificates/records';
import type { Declaration } from '../cover/declarations/records';
import type { HolidayConfig } from '../cover/holidays/records';
import type { CertificateUpload } from '../insurer/insurer-certificates/records';
import type { EmailChange } from '../people/auth/records';
import type { Member } from '../people/members/records';
import type { Reservation } from '../people/members/reservation';
import type { ActivityMark } from '../people/staff/activity';
import type { RoleGrant } from '../people/staff/records';
import type { LegacyCheckouts, LegacyToken, LegacyUpload } from '../previous-system/api/records';
import type { CommissionLine, InsuredRow, Producer, Suspension } from '../producers/records';
import type { Erasure } from '../rights/erasure/records';
import type { MemberRequest } from '../rights/requests/records';
import type { DemoClock } from '../shared/calendar/demo-clock';
import { collection, type Path } from '../shared/storage/collection';
import type { AuditEntry } from './audit/records';
import type { JobRun } from './jobs/records';
import type { Mail } from './mail/records';

export const collections = {
  members: collection<Member>('users'),
  declarations: (memberId: string) => collection<Declaration>(`users/${memberId}/declarations`),
  certificates: (memberId: string) => collection<Certificate>(`users/${memberId}/certificates`),
  certificateUploads: collection<CertificateUpload>('certificateUploads'),
  orders: collection<Order>('orders'),
  transfers: collection<Transfer>('transfers'),
  ledger: collection<LedgerEntry>('payments'),
  heldPayments: collection<HeldPayment>('heldPayments'),
  statementRows: collection<StatementRow>('statementRows'),
  statementLayouts: collection<StatementLayout>('statementLayouts'),
  cardPayments: collection<CardPayment>('cardPayments'),
  subscriptions: collection<Subscription>('subscriptions'),
  notices: collection<Notice>('notices'),
  producers: collection<Producer>('producers'),
  insured: (producerId: string) => collection<InsuredRow>(`producers/${producerId}/insured`),
  commissions: (producerId: string) =>
    collection<CommissionLine>(`producers/${producerId}/commissions`),
  suspensions: collection<Suspension>('suspensions'),
  roles: collection<RoleGrant>('roles'),
  mail: collection<Mail>('mail'),
  audit: collection<AuditEntry>('audit'),
  activity: collection<ActivityMark>('activity'),
  jobRuns: collection<JobRun>('jobs'),
  requests: collection<MemberRequest>('requests'),
  erasures: collection<Erasure>('erasures'),
  emailChanges: collection<EmailChange>('emailChanges'),
  config: collection<PriceConfig | HolidayConfig>('config'),
  reservations: collection<Reservation>('reservations'),
  legacyTokens: collection<LegacyToken>('legacyTokens'),
  legacyUploads: collection<LegacyUpload>('legacyUploads'),
  legacyCheckouts: collection<LegacyCheckouts>('legacyCheckouts'),
};

export const PRICES_PATH: Path<PriceConfig> = 'config/prices';
export const HOLIDAYS_PATH: Path<HolidayConfig> = 'config/holidays';
export const RECONCILIATION_PATH: Path<ReconciliationConfig> = 'config/reconciliation';
export const DEMO_CLOCK_PATH: Path<DemoClock> = 'demo/clock';
