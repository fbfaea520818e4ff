import type { CertificateUpload } from '../insurer/insurer-certificates/records';
import type { EmailChange, Erasure, MemberRequest } from '../rights/requests/records';
import type { LegacyCheckouts, LegacyToken, LegacyUpload } from '../previous-system/api/records';
import type { Certificate, Declaration, Member } from '../people/members/records';
import type { HeldPayment, LedgerEntry, Order, Transfer } from '../billing/ledger/records';
import type { CommissionLine, InsuredRow, Producer, Suspension } from '../producers/records';
import type {
  CardPayment,
  Notice,
  ReconciliationConfig,
  Subscription,
} from '../billing/cards/records';
import type { StatementLayout, StatementRow } from '../billing/bank-statements/records';
import type {
  ActivityMark,
  AuditEntry,
  DemoClock,
  HolidayConfig,
  JobRun,
  Mail,
  PriceConfig,
  Reservation,
  RoleGrant,
} from './system';

declare const holds: unique symbol;

/** A Firestore path that remembers, for the compiler, which record lives there. */
export type Path<Record> = string & { readonly [holds]?: Record };

export interface Collection<Record> {
  path: string;
  doc: (id: string) => Path<Record>;
}

const collection = <Record>(path: string): Collection<Record> => ({
  path,
  doc: (id) => `${path}/${id}`,
});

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
