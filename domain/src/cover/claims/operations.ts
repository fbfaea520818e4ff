import { array, object } from 'yup';
import { CLAIM } from '../../catalogue/policy';
import type { Day } from '../../shared/calendar/days';
import { id, oneOf, REQUIRED, text } from '../../shared/schema/fields';
import { ARTICLE_IDS } from './articles';
import { DOCUMENT_NAMES, keysOf } from './labels';
import {
  choice,
  count,
  document,
  facts,
  flag,
  INVALID,
  MAX_CLAIM_TEXT,
  notBeforeEvent,
  optionalDay,
  optionalNote,
  pastDay,
  payee,
  pricing,
  removal,
  report,
} from './input-fields';

export const claimSchemas = {
  // The member's.
  reportClaim: (today: Day) => object({ ...report(today), isSharedWithProducer: flag() }),
  /** One call for each file. */
  addClaimDocument: document,
  /** For one sent by mistake, until a decision may rest on it. */
  removeClaimDocument: removal,
  /** An answer while proof is awaited says that all of it has been sent. */
  answerClaim: () =>
    object({ requestId: id(), claimId: id(), message: text(MAX_CLAIM_TEXT), isLateReason: flag() }),
  reportDischarge: (today: Day) =>
    object({ claimId: id(), dischargedOn: pastDay(today).required(REQUIRED) }),
  /** Needs a sign-in within the last minutes. */
  setClaimPayee: payee,
  shareClaim: () => object({ claimId: id(), isShared: flag().required(REQUIRED) }),
  askSecondLook: () => object({ claimId: id(), message: text(MAX_CLAIM_TEXT) }),
  withdrawClaim: () => object({ claimId: id() }),

  // Support's, for a notice that came by phone.
  fileClaim: (today: Day) =>
    object({
      ...report(today),
      memberId: id(),
      reportedOn: optionalDay(today).test(
        'order',
        'El aviso no puede ser anterior al hecho',
        notBeforeEvent,
      ),
      /** Needed for a notice so old that silence has already accepted it. */
      confirmsSilence: flag(),
    }),

  // The reviewer's.
  /** Logs the reading, and brings the assessment up to date. A screen calls it as it shows a claim. */
  openClaim: () => object({ claimId: id() }),
  decideClaim: () =>
    object({
      claimId: id(),
      decision: oneOf(['accept', 'reject'] as const),
      ...pricing(),
      reason: optionalNote(),
      /** Without it, a rejection cites `likelyArticle`. */
      article: choice(ARTICLE_IDS),
    }),
  requestClaimProof: () =>
    object({
      requestId: id(),
      claimId: id(),
      message: text(MAX_CLAIM_TEXT),
      kinds: array(oneOf(keysOf(DOCUMENT_NAMES))).typeError(INVALID),
      /** Without it, as long as the policy allows. */
      extensionDays: count(0, CLAIM.proofExtensionDays),
    }),
  /** With an amount of 0 and `isLast`, it only ends the instalments. */
  addClaimInstalment: () =>
    object({ requestId: id(), claimId: id(), ...pricing(), reason: optionalNote() }),
  /** `amount` is on top of what was already accepted. */
  answerSecondLook: () =>
    object({
      claimId: id(),
      decision: oneOf(['accept', 'uphold'] as const),
      ...pricing(),
      reason: text(MAX_CLAIM_TEXT),
    }),
  /** Takes every fact, changed or not. Once it is accepted, only the discharge can change. */
  correctClaim: (today: Day) =>
    object({ claimId: id(), ...facts(today), reason: text(MAX_CLAIM_TEXT) }),
  /** For a document that came by post or e-mail. */
  attachClaimDocument: document,
  /** For any that does not belong, such as someone else's. */
  detachClaimDocument: removal,
  /** For someone who cannot use the account, such as an heir. Needs a recent sign-in, and counts as approved. */
  recordClaimPayee: payee,
  /** `cbu` and `taxId` are those that the reviewer saw. */
  reviewClaimPayee: () =>
    object({
      claimId: id(),
      cbu: text(22),
      taxId: text(11),
      isApproved: flag().required(REQUIRED),
      reason: optionalNote(),
    }),
  /** `cancel-unpaid` takes back what has not been paid, and `reopen` opens a second look. */
  resolveClaimFlag: () =>
    object({
      claimId: id(),
      outcome: oneOf(['keep', 'cancel-unpaid', 'reopen'] as const),
      reason: optionalNote(),
    }),
};

interface Receipt {
  claimId: string;
  number: string;
  reportedOn: Day;
  decisionDue: Day;
}

export interface ClaimResults {
  reportClaim: Receipt;
  addClaimDocument: { documentId: string };
  removeClaimDocument: null;
  answerClaim: null;
  reportDischarge: null;
  setClaimPayee: null;
  shareClaim: null;
  askSecondLook: null;
  withdrawClaim: null;
  fileClaim: Receipt;
  /** The declaration with which the person entered the term of the event. An imported holder has none. */
  openClaim: { declarationId: string | null };
  decideClaim: null;
  requestClaimProof: null;
  addClaimInstalment: null;
  answerSecondLook: null;
  correctClaim: null;
  attachClaimDocument: { documentId: string };
  detachClaimDocument: null;
  recordClaimPayee: null;
  reviewClaimPayee: null;
  resolveClaimFlag: null;
}
