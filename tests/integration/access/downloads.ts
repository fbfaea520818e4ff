import type { fileRoutes } from '@cobijo/domain/registry/downloads';
import type { TableName } from '@cobijo/domain/registry/exports/tables';
import { ANYONE, CUSTOMERS, MEDICAL, NOBODY, OWNER, STAFF, SUPPORT, TREASURY } from './actors';

/** Who gets it, and the ids in its route. One in capitals stands for a record of server-cast.ts. */
export const DOWNLOADS: Record<keyof typeof fileRoutes, [string, ...string[]]> = {
  prices: [ANYONE],
  declarationForm: [ANYONE],
  // The address itself is the secret.
  certificateLink: [ANYONE, 'TOKEN', 'SIGNATURE'],
  // Each gets their own.
  personalData: [CUSTOMERS],
  certificate: [`${STAFF} member`, 'MEMBER', '2027-01'],
  insurerCertificate: [`${STAFF} member`, 'MEMBER', '2027-01'],
  paymentReceipt: [`${STAFF} member`, 'PAYMENT'],
  policyWithoutHealth: [`${STAFF} member`, 'MEMBER', '1'],
  transferReceipt: [`${TREASURY} member`, 'TRANSFER'],
  commissions: [`${TREASURY} producer`, 'PRODUCER', '2027-01'],
  producerStatement: [`${TREASURY} producer`, 'PRODUCER', '2026-12'],
  cashReceipt: [`${TREASURY} producer`, 'PRODUCER', '0001-00000001'],
  commissionSummary: [TREASURY, '2027-01'],
  insurerMovements: [TREASURY, '2027-01', 'csv'],
  insurerSettlement: [TREASURY, '2027-01', 'csv'],
  paymentFile: [TREASURY, 'BATCH', 'csv'],
  journal: [TREASURY, '2027-01', 'csv'],
  certificateUpload: [SUPPORT, 'UPLOAD'],
  enrolments: [SUPPORT, 'active', 'csv'],
  enrolmentsWith: [SUPPORT, 'active', 'csv', 'family'],
  declaration: [`${MEDICAL} member`, 'MEMBER', 'DECLARATION'],
  policy: [`${MEDICAL} member`, 'MEMBER', '1'],
  claimReceipt: [`${MEDICAL} member`, 'CLAIM'],
  claimSummary: [MEDICAL, 'CLAIM'],
  claimDocument: [`${MEDICAL} member`, 'CLAIM', 'CLAIM_DOCUMENT'],
  evidence: [`${MEDICAL} member`, 'EVIDENCE'],
  portfolio: [`${OWNER} producer`, 'PRODUCER'],
  // Only whoever asked for it: see export-jobs.test.ts.
  exportPart: [NOBODY, 'missing', '0'],
};

/** Who may export it, and its parameters. */
export const TABLES: Record<TableName, [string, Record<string, string>]> = {
  members: ['owner treasury support', {}],
  transfers: [TREASURY, {}],
  insurerMovements: [TREASURY, { month: '2027-01' }],
  insurerSettlement: [TREASURY, { month: '2027-01' }],
  journal: [TREASURY, { month: '2027-01' }],
  enrolments: [SUPPORT, { scope: 'active' }],
  portfolio: [`${OWNER} producer`, { producerId: 'PRODUCER' }],
  commissions: [`${TREASURY} producer`, { producerId: 'PRODUCER', month: '2027-01' }],
  commissionSummary: [TREASURY, { month: '2027-01' }],
};
