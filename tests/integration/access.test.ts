// Who may use every operation, legacy action, download and collection. The answers are written out
// here on purpose: taken from the product's own table, they could not disagree with it.
// To add one, add a line to its table below. It needs no input, and a collection needs no record.
import { appointCarer } from '@cobijo/dev/stage/carers';
import { actingFor } from '@cobijo/functions/platform/access';
import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { SampleClaim } from '@cobijo/dev/stage/claims';
import { Customer, review } from '@cobijo/dev/stage/customer';
import { SampleReview } from '@cobijo/dev/stage/entry-review';
import { allowCash, takeCash } from '@cobijo/dev/stage/producer-pay';
import { fileBatch, giveRefundAccount } from '@cobijo/dev/stage/payouts';
import { addProducer, addStaff } from '@cobijo/dev/stage/staff';
import { Stage } from '@cobijo/dev/stage/stage';
import { collections } from '@cobijo/domain/registry/collections';
import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { tableSchemas, type TableName } from '@cobijo/domain/registry/exports/tables';
import { operationSchemas, type OperationName } from '@cobijo/domain/registry/operations';
import { uploadPath } from '@cobijo/domain/shared/files/stored-file';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { findDownload } from '@cobijo/functions/entry/downloads/find-download';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import { transact } from '@cobijo/functions/platform/change';
import { contextFor, type Context } from '@cobijo/functions/platform/context';
import { writeFile } from '@cobijo/functions/platform/files/bucket';
import { ACTIONS } from '@cobijo/functions/previous-system/api/actions';
import { authorise } from '@cobijo/functions/previous-system/api/authorise';
import { PRODUCT } from '@cobijo/functions/previous-system/api/fields';
import { issueToken, signatureOf, tokenIdOf } from '@cobijo/functions/previous-system/api/tokens';
import { setLogLevel } from 'firebase/firestore';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { isAllowed, openEnvironment } from '../rules/environment';
import { PNG } from '../support/files';
import { insurerPdf } from '../support/insurer-pdf';
import { refundOf } from '../support/requests';
import { privateStage } from '../support/stages';

/** The records tried are the member's, whose producer is `producer`. `stranger` is another customer. */
const ANYONE = 'owner treasury support medical member stranger producer visitor';
const STAFF = 'owner treasury support medical';
const OWNER = 'owner';
const TREASURY = 'owner treasury';
const SUPPORT = 'owner support';
const MEDICAL = 'owner medical';
const CUSTOMERS = 'member stranger';
const NOBODY = '';

const OPERATIONS: Record<OperationName, string> = {
  acceptInvitation: ANYONE,
  allowUploads: ANYONE,
  answerRequestLink: ANYONE,
  confirmEmailChange: ANYONE,
  explainLoginFailure: ANYONE,
  giveLeavingReasonByLink: ANYONE,
  listProducers: ANYONE,
  openPortal: ANYONE,
  ping: ANYONE,
  readCareInvitation: ANYONE,
  readInvitation: ANYONE,
  registerCarer: ANYONE,
  takeOverAccount: ANYONE,
  readRequestLink: ANYONE,
  register: ANYONE,
  registerProducer: ANYONE,
  requestEnding: ANYONE,
  requestPasswordReset: ANYONE,
  resetPassword: ANYONE,
  verifyCover: ANYONE,
  // Each table says who may have it: see TABLES.
  startExport: ANYONE,
  cancelExport: ANYONE,

  acceptCare: CUSTOMERS,
  addHolder: CUSTOMERS,
  endCare: CUSTOMERS,
  inviteCarer: CUSTOMERS,
  inviteHolder: CUSTOMERS,
  saveCarerDetails: CUSTOMERS,
  setContactEmail: CUSTOMERS,
  withdrawCareInvitation: CUSTOMERS,
  addRelative: CUSTOMERS,
  answerEntry: CUSTOMERS,
  answerOwnRequest: CUSTOMERS,
  giveLeavingReason: CUSTOMERS,
  attachEvidence: CUSTOMERS,
  removeEvidence: CUSTOMERS,
  changePassword: CUSTOMERS,
  checkCuil: CUSTOMERS,
  choosePlan: CUSTOMERS,
  issueCards: CUSTOMERS,
  makeRequest: CUSTOMERS,
  placeOrder: CUSTOMERS,
  removeRelative: CUSTOMERS,
  reportTransfer: CUSTOMERS,
  requestEmailChange: CUSTOMERS,
  resendVerification: CUSTOMERS,
  restoreOwnAddress: CUSTOMERS,
  revokeCancellation: CUSTOMERS,
  saveProfile: CUSTOMERS,
  signDeclaration: CUSTOMERS,
  startCheckout: CUSTOMERS,
  startDebit: CUSTOMERS,
  stopDebit: CUSTOMERS,
  submitDeclaration: CUSTOMERS,
  syncPayments: CUSTOMERS,

  quoteCash: 'producer',
  saveProducerDetails: 'producer',
  setProducerAccount: 'producer',
  takeCash: 'producer',
  recordCashHandIn: TREASURY,
  recordProducerAccount: TREASURY,
  settleEarlierCommissions: TREASURY,
  undoCashHandIn: TREASURY,
  setCashCeiling: OWNER,

  annulPayment: TREASURY,
  approveStatementRows: TREASURY,
  correctPaymentDay: TREASURY,
  findStatementPayers: TREASURY,
  freeStatementRow: TREASURY,
  listStatementLayouts: TREASURY,
  matchStatement: TREASURY,
  recordPayment: TREASURY,
  reviewTransfer: TREASURY,
  saveStatementLayout: TREASURY,
  setStatementRowAside: TREASURY,
  settleHeldPayment: TREASURY,
  settleNotice: TREASURY,
  settleRefund: TREASURY,
  settleStatementRow: TREASURY,

  dismissCareCase: SUPPORT,
  offerCarer: SUPPORT,
  removeCarer: SUPPORT,
  removeContactEmail: SUPPORT,
  applyRequest: SUPPORT,
  assignCertificate: SUPPORT,
  changeEmail: SUPPORT,
  closeRequest: SUPPORT,
  correctProfile: SUPPORT,
  discardEmailProposal: SUPPORT,
  endRelative: SUPPORT,
  endTerm: SUPPORT,
  fileRequest: SUPPORT,
  removeCertificate: SUPPORT,
  resendAllMail: SUPPORT,
  resendMail: SUPPORT,
  restoreAddress: SUPPORT,
  revokeEnding: SUPPORT,
  sendToMember: SUPPORT,
  uploadCertificate: SUPPORT,

  listClientPayments: 'producer',
  noteLead: 'producer',
  createProposal: `${SUPPORT} producer`,
  mailProposal: `${SUPPORT} producer`,
  noteProposal: `${SUPPORT} producer`,
  renewProposal: `${SUPPORT} producer`,
  withdrawProposal: `${SUPPORT} producer`,
  acceptProposal: CUSTOMERS,
  addHolderByProposal: CUSTOMERS,
  declineProposal: ANYONE,
  openProposal: ANYONE,
  registerByProposal: ANYONE,
  stopSignUpReminders: ANYONE,

  recordSecondFactor: STAFF,
  correctRelative: 'owner support medical',
  fileClaim: 'owner support medical',

  addClaimDocument: CUSTOMERS,
  answerClaim: CUSTOMERS,
  askSecondLook: CUSTOMERS,
  removeClaimDocument: CUSTOMERS,
  reportClaim: CUSTOMERS,
  reportDischarge: CUSTOMERS,
  setClaimPayee: CUSTOMERS,
  setRefundAccount: CUSTOMERS,
  shareClaim: CUSTOMERS,
  withdrawClaim: CUSTOMERS,
  addClaimInstalment: MEDICAL,
  answerSecondLook: MEDICAL,
  attachClaimDocument: MEDICAL,
  correctClaim: MEDICAL,
  decideClaim: MEDICAL,
  detachClaimDocument: MEDICAL,
  openClaim: MEDICAL,
  recordClaimPayee: MEDICAL,
  requestClaimProof: MEDICAL,
  resolveClaimFlag: MEDICAL,
  reviewClaimPayee: MEDICAL,
  previewClosing: TREASURY,
  closeMonth: TREASURY,
  recountFigures: TREASURY,
  markPayoutPaid: TREASURY,
  undoPayoutPayment: TREASURY,
  markPayoutsPaid: TREASURY,
  listPayers: TREASURY,
  listPayoutsToFile: TREASURY,
  createPayoutBatch: TREASURY,
  releasePayoutBatch: TREASURY,
  matchDebits: TREASURY,
  payFromDebit: TREASURY,
  confirmRefundOwed: TREASURY,
  closePayoutExcess: TREASURY,
  returnHeldPayment: TREASURY,
  recordRefundAccount: 'owner treasury support',
  exportTransfers: TREASURY,
  exportMembers: 'owner treasury support',

  addFollowUp: STAFF,
  addNote: STAFF,
  changeFollowUp: STAFF,
  completeFollowUp: STAFF,
  listAssignees: STAFF,
  removeNote: STAFF,

  approveRelative: MEDICAL,
  decideEntry: MEDICAL,
  readEntryReview: MEDICAL,
  readHealthFile: MEDICAL,
  rejectRelative: MEDICAL,
  requestDeclaration: MEDICAL,

  addDecreedDay: OWNER,
  approveProducer: OWNER,
  changeProducer: OWNER,
  changeProducerEmail: OWNER,
  changeStaffRoles: OWNER,
  eraseMember: OWNER,
  inviteStaff: OWNER,
  listTeam: OWNER,
  movePortfolio: OWNER,
  rejectProducer: OWNER,
  removeDecreedDay: OWNER,
  removeStaff: OWNER,
  requireSecondFactor: OWNER,
  resetSecondFactor: OWNER,
  runJobNow: OWNER,
  setCommissionRate: OWNER,
  setAgreement: OWNER,
  withdrawAgreement: OWNER,
  setInsurerAccount: OWNER,
  setSettledElsewhere: OWNER,
  setPrices: OWNER,
  suspendProducer: OWNER,
  withdrawInvitation: OWNER,
  withdrawPrices: OWNER,

  // These are for commands, or for a producer who is not yet let in.
  grantAdmin: NOBODY,
  importMember: NOBODY,
  rescueStaff: NOBODY,
  resendProducerVerification: NOBODY,
};

const LEGACY_ACTIONS: Record<string, string> = {
  Add_user: ANYONE,
  login: ANYONE,
  [`${PRODUCT}_add_productor`]: ANYONE,
  [`${PRODUCT}_add_transfers`]: ANYONE,
  [`${PRODUCT}_card_payment`]: ANYONE,
  [`${PRODUCT}_login_productor`]: ANYONE,
  [`${PRODUCT}_productores`]: ANYONE,
  [`${PRODUCT}_upload_pdf`]: ANYONE,
  [`${PRODUCT}_update`]: CUSTOMERS,
  [`${PRODUCT}_pending_transfers`]: TREASURY,
  [`${PRODUCT}_update_transfers`]: TREASURY,
  [`${PRODUCT}_nominas`]: SUPPORT,
  [`${PRODUCT}_upload_certificado_pdf`]: SUPPORT,
};

/** Who gets it, and the ids in its route. One in capitals stands for a record made below. */
const DOWNLOADS: Record<keyof typeof fileRoutes, [string, ...string[]]> = {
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
const TABLES: Record<TableName, [string, Record<string, string>]> = {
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

/** Who gets the member's record, who lists the collection, and who lists it by `memberId`. */
type Readers = [get: string, list: string, listOfMember?: string];
const SERVER_ONLY: Readers = [NOBODY, NOBODY];
const MONEY: Readers = [`${STAFF} member`, TREASURY, `${STAFF} member`];

const COLLECTIONS: Record<keyof typeof collections, Readers> = {
  members: [`${STAFF} member`, STAFF],
  roles: [`${STAFF} member`, STAFF],
  certificates: [`${STAFF} member`, `${STAFF} member`],
  declarations: [`${MEDICAL} member`, `${MEDICAL} member`],
  familyHealth: ['member', NOBODY],
  healthNotes: SERVER_ONLY,
  claims: [`${MEDICAL} member`, MEDICAL, `${MEDICAL} member`],
  entryReviews: [`${MEDICAL} member`, MEDICAL, `${MEDICAL} member`],
  reviewNotes: ['member', NOBODY, 'member'],
  exclusions: ['member', NOBODY, 'member'],
  payouts: [`${TREASURY} member`, TREASURY, `${TREASURY} member`],
  journal: [TREASURY, TREASURY],
  journalSources: SERVER_ONLY,
  monthTotals: [TREASURY, TREASURY],
  accountTotals: [TREASURY, TREASURY],
  producerTotals: [`${TREASURY} producer`, TREASURY],
  closedMonths: [TREASURY, TREASURY],
  books: [TREASURY, TREASURY],
  payoutBatches: [TREASURY, TREASURY],
  orders: MONEY,
  transfers: MONEY,
  ledger: MONEY,
  partialRefunds: MONEY,
  heldPayments: MONEY,
  requests: [`${STAFF} member`, 'owner treasury support', `${STAFF} member`],
  producers: [`${STAFF} producer`, STAFF],
  insured: [`${OWNER} producer`, `${OWNER} producer`],
  commissions: [`${TREASURY} producer`, `${TREASURY} producer`],
  producerBalances: [`${TREASURY} producer`, TREASURY],
  producerCash: [`${TREASURY} producer`, `${TREASURY} producer`],
  producerStatements: [`${TREASURY} producer`, `${TREASURY} producer`],
  suspensions: [`${STAFF} member`, STAFF],
  figures: [TREASURY, TREASURY],
  figureCounts: SERVER_ONLY,
  dueClosings: SERVER_ONLY,
  movementMonths: [TREASURY, TREASURY],
  movements: SERVER_ONLY,
  movementHistories: SERVER_ONLY,
  proposals: [`${SUPPORT} producer`, SUPPORT],
  leadNotes: ['producer', NOBODY],
  signUpReminders: SERVER_ONLY,
  settlements: [TREASURY, TREASURY],
  settlementSettings: [TREASURY, TREASURY],
  certificateUploads: [SUPPORT, SUPPORT],
  notices: [TREASURY, TREASURY],
  mail: [SUPPORT, SUPPORT],
  addressFlags: [`${STAFF} member`, SUPPORT],
  notes: [STAFF, NOBODY, STAFF],
  emailProposals: [STAFF, NOBODY],
  careInvitations: [`${STAFF} member`, NOBODY],
  unattendedHolders: [STAFF, NOBODY],
  followUps: [STAFF, NOBODY, STAFF],
  audit: [STAFF, OWNER, STAFF],
  activity: [STAFF, STAFF],
  // Each item names who else may: see tests/rules/firestore.test.ts.
  work: [OWNER, OWNER],
  config: [STAFF, STAFF],
  jobRuns: [OWNER, OWNER],
  // Each names the one user who may: see tests/rules/firestore.test.ts.
  exportJobs: [NOBODY, NOBODY],
  sessionEnds: ['member', NOBODY],
  cardPayments: SERVER_ONLY,
  demo: SERVER_ONLY,
  emailChanges: SERVER_ONLY,
  erasures: SERVER_ONLY,
  invitations: SERVER_ONLY,
  legacyCheckouts: SERVER_ONLY,
  legacyTokens: SERVER_ONLY,
  legacyUploads: SERVER_ONLY,
  rateLimits: SERVER_ONLY,
  reservations: SERVER_ONLY,
  statementDebits: SERVER_ONLY,
  statementLayouts: SERVER_ONLY,
  statementRows: SERVER_ONLY,
  subscriptions: SERVER_ONLY,
};

const ACTORS = ANYONE.split(' ');

/**
 * Each asks on the member's behalf. Their carer gets whatever a table gives the member, except for
 * what belongs to a login. A removed carer, and the carer of someone else, get only what anyone does.
 */
const CARERS = ['carer', 'removed-carer', 'other-carer'];
const NEVER_ON_BEHALF = [
  ...['changePassword', 'requestEmailChange', 'resendVerification', 'restoreOwnAddress'],
  ...['acceptCare', 'addHolder', 'addHolderByProposal', 'saveCarerDetails'],
  ...['roles', 'sessionEnds'],
];

function carersFor(name: string, allowed: string) {
  if (allowed === ANYONE) return CARERS.join(' ');
  return allowed.split(' ').includes('member') && !NEVER_ON_BEHALF.includes(name)
    ? 'carer'
    : NOBODY;
}

async function whoMay(attempt: (actor: string) => Promise<boolean>, actors = ACTORS) {
  const answers = await Promise.all(actors.map(attempt));
  return actors.filter((_, index) => answers[index]).join(' ');
}

/** False for a refusal with one of these codes. Any other error fails the test. */
const passes = (work: Promise<unknown>, ...codes: string[]) =>
  work.then(
    () => true,
    (error: unknown) => {
      if (error instanceof Refusal && codes.includes(error.code)) return false;
      throw error;
    },
  );

test.each([
  ['operation', OPERATIONS, Object.keys(operationSchemas)],
  ['legacy action', LEGACY_ACTIONS, [...ACTIONS.keys()]],
  ['download', DOWNLOADS, Object.keys(fileRoutes)],
  ['table', TABLES, Object.keys(tableSchemas)],
  ['collection', COLLECTIONS, Object.keys(collections)],
])('every %s has its row', (_, table, names) => {
  expect(new Set(Object.keys(table))).toEqual(new Set(names));
});

describe('on the server', () => {
  const stage = privateStage('2027-01-15');
  const contexts: Record<string, Context> = { visitor: stage.context('visitor') };
  const tokens: Record<string, string> = {};
  let ids: Record<string, string>;

  beforeAll(async () => {
    const [owner, treasury, support, medical, producer, stranger] = await Promise.all([
      addStaff(stage, ['owner']),
      addStaff(stage, ['treasury']),
      addStaff(stage, ['support']),
      addStaff(stage, ['medical']),
      addProducer(new Stage(stage.services, '2026-12-15')),
      Customer.register(stage),
    ]);
    const member = await Customer.declared(stage, { producerDni: producer.dni });
    const receiptUploadId = await member.upload(PNG);
    const transferId = await member.report(await member.order(), { receiptUploadId });
    await review(stage, transferId, 'aprobada');
    const uploadId = randomUUID();
    const path = uploadPath(owner.uid, uploadId);
    await writeFile(stage.context('system'), path, await insurerPdf(['Uno']), 'application/pdf');
    const fileName = `${(await member.member()).cuil}.pdf`;
    await stage.call(owner, 'uploadCertificate', { uploadId, fileName, month: '2027-01' });

    await allowCash(stage, producer, '100.000');
    await takeCash(stage, producer, member.uid);
    await stage.call('system', 'closeMonth', { month: '2026-12' });

    const [carer, removed, other] = await Promise.all(CARERS.map(() => Customer.carer(stage)));
    await appointCarer(member, removed!);
    await stage.call(support, 'removeCarer', {
      memberId: member.uid,
      carerId: removed!.uid,
      note: 'Lo pidió',
    });
    await appointCarer(member, carer!);
    await other!.enrol();

    const carers = { carer: carer!, 'removed-carer': removed!, 'other-carer': other! };
    const people = { owner, treasury, support, medical, member, stranger, producer, ...carers };
    for (const [actor, { uid }] of Object.entries(people)) {
      // As a real call arrives, with the role already read.
      const arrived = await contextFor(stage.services, { uid, signedInAt: Date.now() / 1000 + 1 });
      contexts[actor] = { ...arrived, today: stage.today };
      const user = await stage.services.auth.getUser(uid);
      tokens[actor] = await transact(stage.context('system'), (change) =>
        Promise.resolve(issueToken(change, user)),
      );
    }
    const { ledgerIds, declaration, insurerCertificates } = await member.member();
    const claim = await SampleClaim.report(member);
    const entry = new SampleReview(member);
    await entry.decide('ask-evidence', 'Un informe');
    await entry.attach(PNG);
    const { notes } = await stage.call(medical, 'readEntryReview', { reviewId: entry.id });
    const leaver = await Customer.covered(stage);
    await leaver.call('makeRequest', { kind: 'withdrawal' });
    const payoutId = (await refundOf(stage, leaver)).payoutId!;
    await giveRefundAccount(leaver, payoutId);
    ids = {
      BATCH: (await fileBatch(stage, [{ id: payoutId }])).batchId,
      EVIDENCE: notes.find(({ file }) => file)!.id,
      CLAIM: claim.id,
      CLAIM_DOCUMENT: await claim.addDocument('other', PNG),
      MEMBER: member.uid,
      PRODUCER: producer.uid,
      TRANSFER: transferId,
      PAYMENT: ledgerIds[0]!,
      DECLARATION: declaration!.id,
      UPLOAD: Object.values(insurerCertificates!)[0]!,
      TOKEN: tokenIdOf(tokens.member!),
      SIGNATURE: signatureOf(tokens.member!),
    };
  }, 60_000);

  test.each(Object.entries(OPERATIONS))('%s is for: %s', async (name, allowed) => {
    // The input is parsed only for a permitted caller, and this one never parses, so nothing runs.
    const holderFor = (actor: string) => (CARERS.includes(actor) ? ids.MEMBER : undefined);
    const reachesParser = (actor: string) =>
      runOperation(contexts[actor]!, name as OperationName, 'not an object', holderFor(actor)).then(
        () => expect.unreachable('It ran'),
        (error: unknown) => {
          const { code } = error as Refusal;
          expect(['invalid', 'forbidden', 'signed-out']).toContain(code);
          return code === 'invalid';
        },
      );
    expect(await whoMay(reachesParser)).toBe(allowed);
    expect(await whoMay(reachesParser, CARERS)).toBe(carersFor(name, allowed));
  });

  test.each(Object.entries(LEGACY_ACTIONS))('the action %s is for: %s', async (name, allowed) => {
    const call = (actor: string) =>
      authorise(
        stage.context('visitor'),
        ACTIONS.get(name)!,
        { fields: {}, files: [] },
        tokens[actor] && `Bearer ${tokens[actor]}`,
      );
    expect(await whoMay((actor) => passes(call(actor), 'forbidden', 'signed-out'))).toBe(allowed);
  });

  test.each(Object.entries(TABLES))('the table %s', async (table, [allowed, named]) => {
    const params = Object.fromEntries(
      Object.entries(named).map(([key, id]) => [key, ids[id] ?? id]),
    );
    const input = { requestId: randomUUID(), table, params, format: 'csv' };
    const gets = (actor: string) =>
      passes(
        runOperation(contexts[actor]!, 'startExport', input),
        'forbidden',
        'signed-out',
        'not-found',
      );
    expect(await whoMay(gets)).toBe(allowed);
  });

  test.each(Object.entries(DOWNLOADS))('the download %s', async (name, [allowed, ...parts]) => {
    const route = fileRoutes[name];
    const path = typeof route === 'string' ? route : route(...parts.map((id) => ids[id] ?? id));
    const gets = (actor: string) =>
      passes(findDownload(contexts[actor]!, path), 'forbidden', 'signed-out', 'not-found');
    expect(await whoMay(gets)).toBe(allowed);
    if (allowed === ANYONE) return;
    const getsForMember = (actor: string) =>
      passes(
        actingFor(contexts[actor]!, ids.MEMBER).then((acting) => findDownload(acting, path)),
        'forbidden',
        'not-found',
      );
    expect(await whoMay(getsForMember, CARERS)).toBe(carersFor(name, allowed));
  });
});

describe('under the rules', async () => {
  const rules = readFileSync(new URL('../../firestore.rules', import.meta.url), 'utf8');
  const environment = await openEnvironment('demo-access-table', rules);
  const sessionOf = (actor: string) =>
    actor === 'visitor'
      ? environment.unauthenticatedContext()
      : environment.authenticatedContext(actor);
  const databases = Object.fromEntries(
    [...ACTORS, ...CARERS].map((actor) => [actor, sessionOf(actor).firestore()]),
  );
  const FROM_SERVER = { source: 'server' } as const;

  const OF_PRODUCER = [
    'producers',
    'suspensions',
    'insured',
    'commissions',
    'producerBalances',
    'producerCash',
    'producerStatements',
  ];
  function placeOf(name: string) {
    const id = OF_PRODUCER.includes(name) ? 'producer' : 'member';
    const entry = collections[name];
    return { id, path: (typeof entry === 'function' ? entry(id) : entry).path as string };
  }

  beforeAll(async () => {
    setLogLevel('silent');
    await environment.clearFirestore();
    await environment.withSecurityRulesDisabled(async (context) => {
      const server = context.firestore();
      const batch = server.batch();
      const record = { memberId: 'member', producerId: 'producer', role: 'none', validFrom: 0 };
      for (const { path, id } of Object.keys(COLLECTIONS).map(placeOf))
        batch.set(server.doc(`${path}/${id}`), record);
      batch.set(server.doc('users/member'), { ...record, carer: { id: 'carer' } });
      batch.set(server.doc('users/carer'), { caresFor: ['member'] });
      // Only the holder's own record gives access, whatever anyone else's says.
      batch.set(server.doc('users/removed-carer'), { caresFor: ['member'] });
      batch.set(server.doc('users/other-carer'), { caresFor: ['stranger'] });
      batch.set(server.doc('users/stranger'), { carer: { id: 'other-carer' } });
      batch.set(server.doc('roles/owner'), { role: 'admin' });
      batch.set(server.doc('roles/producer'), { role: 'producer' });
      for (const role of ['treasury', 'support', 'medical'])
        batch.set(server.doc(`roles/${role}`), { role: 'staff', staffRoles: [role] });
      await batch.commit();
    });
  });
  afterAll(() => environment.cleanup());

  const whoReads = (
    read: (db: (typeof databases)[string]) => PromiseLike<unknown>,
    actors = ACTORS,
  ) => whoMay((actor) => isAllowed(read(databases[actor]!)), actors);

  test.each(Object.entries(COLLECTIONS))('%s', async (name, [get, list, listOfMember = list]) => {
    const { path, id } = placeOf(name);
    const readersAmong = (actors: string[]) =>
      Promise.all([
        whoReads((db) => db.doc(`${path}/${id}`).get(FROM_SERVER), actors),
        whoReads((db) => db.collection(path).get(FROM_SERVER), actors),
        whoReads(
          (db) => db.collection(path).where('memberId', '==', 'member').get(FROM_SERVER),
          actors,
        ),
      ]);
    expect(await readersAmong(ACTORS)).toEqual([get, list, listOfMember]);
    const carers = [get, list, listOfMember].map((allowed) => carersFor(name, allowed));
    // It says no more than the public list of producers, and is open to whoever cares for anyone.
    if (name === 'suspensions') carers[0] = CARERS.join(' ');
    expect(await readersAmong(CARERS)).toEqual(carers);
  });

  test("a member's file may ask for a missing record, and for the names of colleagues", async () => {
    expect(await whoReads((db) => db.doc('payments/missing').get(FROM_SERVER))).toBe(STAFF);
    const withAction = (...actions: string[]) =>
      whoReads((db) => db.collection('audit').where('action', 'in', actions).get(FROM_SERVER));
    expect(await withAction('admin-granted', 'staff-roles-granted')).toBe(STAFF);
    expect(await withAction('admin-granted', 'declaration-read')).toBe(OWNER);
  });
});
