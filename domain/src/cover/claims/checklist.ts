import {
  CLAIM,
  HISTOCOMPATIBILITY_REPORT_DAYS,
  ONCOLOGY_DOCUMENT_DAYS,
} from '../../catalogue/policy';
import { addDays, type Day } from '../../shared/calendar/days';
import { FILE_EXTENSIONS } from '../../shared/files/uploads';
import { DOCUMENT_NAMES, type DocumentKind } from './labels';
import type { Claim, ClaimBenefit, ClaimDocument, ProofRequest } from './records';

export const MAX_CLAIM_DOCUMENTS = 30;

interface Wanted {
  kind: DocumentKind;
  /** Only where the policy gives a term. */
  within?: [days: number, of: 'eventOn' | 'dischargedOn'];
  /** It does not apply to every case. */
  onlyIf?: string;
}

const DISCHARGE: Wanted = {
  kind: 'discharge-report',
  within: [CLAIM.specialistReportDays, 'dischargedOn'],
};
const DIAGNOSIS: Wanted[] = [
  { kind: 'diagnosis-report', within: [CLAIM.diagnosisReportDays, 'eventOn'] },
];
const SURGERY: Wanted[] = [{ kind: 'surgery-report' }];

const WANTED: Record<ClaimBenefit, Wanted[]> = {
  'daily-allowance': [
    { kind: 'admission-order' },
    DISCHARGE,
    { kind: 'home-care-report', onlyIf: 'Solo si la internación fue en su casa' },
  ],
  'serious-illness': DIAGNOSIS,
  'renal-failure': DIAGNOSIS,
  surgery: SURGERY,
  'cardiac-and-birth': SURGERY,
  'uterine-evacuation': SURGERY,
  transplant: SURGERY,
  prostheses: [{ kind: 'prescription' }],
  fracture: [{ kind: 'specialist-report', within: [CLAIM.specialistReportDays, 'eventOn'] }],
  newborn: [{ kind: 'birth-certificate' }, { kind: 'admission-order' }, DISCHARGE],
  'long-term-care': [{ kind: 'specialist-report' }],
  oncology: [
    { kind: 'prescription', within: [ONCOLOGY_DOCUMENT_DAYS, 'eventOn'] },
    { kind: 'diagnosis-report', within: [ONCOLOGY_DOCUMENT_DAYS, 'eventOn'] },
  ],
  histocompatibility: [
    { kind: 'study-report', within: [HISTOCOMPATIBILITY_REPORT_DAYS, 'eventOn'] },
  ],
};

export interface ChecklistItem {
  kind: DocumentKind;
  name: string;
  /** Null where the policy gives no term, or while it has not begun to run. */
  dueOn: Day | null;
  note: string | null;
  isOptional: boolean;
  /** The reviewer is waiting for a new one, whatever came before. */
  isRequested: boolean;
  documents: ClaimDocument[];
  /** The first one came after its day, or none has and that day is past. */
  isLate: boolean;
}

type Listed = Pick<
  Claim,
  'benefit' | 'eventOn' | 'dischargedOn' | 'documents' | 'proofRequests' | 'status'
>;

/** The kinds that a request named and that have not come since. */
export const kindsLacking = (
  { kinds, documentsBefore }: ProofRequest,
  documents: ClaimDocument[],
) => kinds.filter((kind) => !documents.slice(documentsBefore).some((each) => each.kind === kind));

/** The benefit's documents, then any other kind that was asked for or handed in. */
export function checklistOf(claim: Listed, today: Day): ChecklistItem[] {
  const request = claim.status === 'awaiting-proof' ? claim.proofRequests.at(-1) : undefined;
  const requested = request ? kindsLacking(request, claim.documents) : [];
  const wanted = WANTED[claim.benefit];
  const others = [...new Set([...requested, ...claim.documents.map(({ kind }) => kind)])]
    .filter((kind) => !wanted.some((each) => each.kind === kind))
    .map((kind): Wanted => ({ kind }));
  return [...wanted, ...others].map(({ kind, within, onlyIf }) => {
    const from = within && claim[within[1]];
    const dueOn = from ? addDays(from, within[0]) : null;
    const documents = claim.documents.filter((each) => each.kind === kind);
    const isRequested = requested.includes(kind);
    return {
      kind,
      name: DOCUMENT_NAMES[kind],
      dueOn,
      note: onlyIf ?? (within && !from ? `Dentro de los ${within[0]} días del alta` : null),
      isOptional: !!onlyIf && !isRequested,
      isRequested,
      documents,
      isLate: dueOn !== null && (documents[0]?.addedOn ?? today) > dueOn,
    };
  });
}

export const isMissing = ({ documents, isOptional, isRequested }: ChecklistItem) =>
  isRequested || (documents.length === 0 && !isOptional);

/** A name that is safe in a header or an archive. `at` is the document's place in the claim. */
export const fileNameOf = (claimNumber: string, { contentType }: ClaimDocument, at: number) =>
  `${claimNumber}-${at + 1}.${FILE_EXTENSIONS[contentType] ?? 'bin'}`;
