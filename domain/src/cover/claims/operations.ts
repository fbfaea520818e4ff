import { array, boolean, number, object, type TestContext } from 'yup';
import { cbu } from '../../billing/payouts/account-fields';
import { CLAIM } from '../../catalogue/policy';
import { optionalCuil } from '../../people/members/profile-schema';
import { addMonths, type Day } from '../../shared/calendar/days';
import { readCuit } from '../../shared/identifiers/cuil';
import type { Centavos } from '../../shared/money';
import { accept, reject } from '../../shared/reading';
import {
  dayWithin,
  id,
  oneOf,
  optionalText,
  readable,
  REQUIRED,
  text,
  textOf,
} from '../../shared/schema/fields';
import { MAX_PAID_DAYS } from '../benefits/hospital-stay';
import { ARTICLE_IDS } from './articles';
import { CLAIM_BENEFITS } from './claim-types';
import { ACTIVITIES, DOCUMENT_NAMES, FRACTURE_SITES, keysOf, PAYEE_CAPACITIES } from './labels';

export const MAX_CLAIM_TEXT = 1000;
const MAX_BABIES = 9;
/** Only to catch a mistyped year. */
const YEARS_BACK = 50;
const INVALID = 'Este dato no es válido';

/** A form sends an empty text for what was left blank, and a program may send a null. */
const blankAsAbsent = (value: unknown, typed: unknown) =>
  typed === '' || typed === null ? undefined : value;

const pastDay = (today: Day) => dayWithin({ min: addMonths(today, -12 * YEARS_BACK), max: today });
const optionalDay = (today: Day) => pastDay(today).transform(blankAsAbsent);
const optionalNote = () => optionalText(MAX_CLAIM_TEXT).transform(blankAsAbsent);
const flag = () => boolean().typeError(INVALID);

const choice = <Value extends string>(values: readonly Value[]) =>
  textOf<Value>(64).transform(blankAsAbsent).oneOf(values, 'Elija una de las opciones');

function count(min: number, max: number) {
  const message = `Escriba un número entero de ${min} a ${max}`;
  return number()
    .transform(blankAsAbsent)
    .typeError(message)
    .integer(message)
    .min(min, message)
    .max(max, message);
}

const amount = () =>
  number<Centavos>()
    .transform(blankAsAbsent)
    .typeError('El importe debe ser un número')
    .integer('El importe va en centavos, sin decimales')
    .min(0, 'El importe no puede ser negativo');

const eventOf = ({ parent }: TestContext) => (parent as { eventOn?: Day }).eventOn;
const notAfterEvent = (day: Day | undefined, context: TestContext) =>
  !day || day <= (eventOf(context) ?? day);
const notBeforeEvent = (day: Day | undefined, context: TestContext) =>
  !day || day >= (eventOf(context) ?? day);

function readStudyCode(typed: string) {
  const digits = /^(\d\d)[ .-]?(\d\d)[ .-]?(\d\d)$/.exec(typed);
  return digits ? accept(digits.slice(1).join('.')) : reject('format' as const);
}

const facts = (today: Day) => ({
  personId: id(),
  benefit: oneOf(CLAIM_BENEFITS),
  eventOn: pastDay(today).required(REQUIRED),
  dischargedOn: optionalDay(today).test(
    'order',
    'El alta no puede ser anterior al primer día',
    notBeforeEvent,
  ),
  fractureSite: choice(keysOf(FRACTURE_SITES)),
  bornOn: optionalDay(today).test(
    'order',
    'El nacimiento no puede ser posterior a la internación',
    notAfterEvent,
  ),
  babies: count(1, MAX_BABIES),
  activities: array(oneOf(keysOf(ACTIVITIES)))
    .transform(blankAsAbsent)
    .typeError(INVALID),
  replacesFrom: optionalDay(today).test(
    'order',
    'La anterior no puede ser posterior a esta',
    notAfterEvent,
  ),
  studyCode: readable(
    readStudyCode,
    () => 'Escriba el código con seis dígitos, como 21.02.01',
  ).transform(blankAsAbsent),
});

const report = (today: Day) => ({
  requestId: id(),
  ...facts(today),
  description: text(MAX_CLAIM_TEXT),
  lateReason: optionalNote(),
});

const payee = () =>
  object({
    claimId: id(),
    /** Without it, the usual one: the adult insured, or a minor's parent. */
    capacity: choice(keysOf(PAYEE_CAPACITIES)),
    holderName: text(120),
    taxId: text(64).when('capacity', ([capacity]) =>
      (capacity === 'facility'
        ? readable(readCuit, () => 'El CUIT no es válido: revise sus 11 dígitos')
        : optionalCuil()
      ).required(REQUIRED),
    ),
    cbu: cbu(),
  });

const document = () =>
  object({
    claimId: id(),
    uploadId: id(),
    kind: choice(keysOf(DOCUMENT_NAMES)),
    fileName: optionalText(255),
  });

const removal = () => object({ claimId: id(), documentId: id() });

/** `days` is for a stay of which only the first days are recognised. `isLast` ends the instalments. */
const pricing = () => ({ amount: amount(), days: count(1, MAX_PAID_DAYS), isLast: flag() });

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
