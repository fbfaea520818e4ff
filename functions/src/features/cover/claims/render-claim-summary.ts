import { ARTICLE_TITLES } from '@cobijo/domain/cover/claims/articles';
import { fileNameOf } from '@cobijo/domain/cover/claims/checklist';
import { describeFacts } from '@cobijo/domain/cover/claims/describe-facts';
import { describeInstalment, describePayee } from '@cobijo/domain/cover/claims/describe-payment';
import { CHECK_OUTCOMES, DOCUMENT_NAMES } from '@cobijo/domain/cover/claims/labels';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { FLAG_TEXTS, timelineOf } from '@cobijo/domain/cover/claims/timeline';
import { CLAIM_STATUS_NAMES } from '@cobijo/domain/people/members/claim-summary';
import type { Member } from '@cobijo/domain/people/members/records';
import { HOLDER } from '@cobijo/domain/people/members/relative';
import type { Day } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatCuil } from '@cobijo/domain/shared/identifiers/cuil';
import { formatMoney } from '@cobijo/domain/shared/money';
import { drawFacts, drawHeading, drawRows, type Fact } from '../../../platform/pdf/blocks';
import { finishWithLetterhead } from '../../../platform/pdf/letterhead';
import { Sheet } from '../../../platform/pdf/sheet';
import { TEXT } from '../../../platform/pdf/theme';

const TITLE = 'Resumen de siniestro';

type Row = readonly [label: string, value: string | null | undefined];

function drawSection(sheet: Sheet, heading: string, rows: Row[]): void {
  // A row cannot span pages, and a text of many short lines would need to.
  const facts = rows.flatMap(([label, value]): Fact[] =>
    value ? [[label, value.replace(/\s*\n\s*/g, ' ')]] : [],
  );
  if (facts.length === 0) return;
  drawHeading(sheet, heading);
  drawRows(sheet, facts);
}

function reportRows(claim: Claim, member: Member): Row[] {
  const { personId } = claim;
  const cuil = (personId === HOLDER ? member : member.family.find(({ id }) => id === personId))
    ?.cuil;
  return [
    ['Titular', claim.holderName],
    ['Póliza', member.terms.find(({ id }) => id === claim.assessment.termId)?.policyNumber],
    ...describeFacts(claim),
    ['CUIL de la persona asegurada', cuil ? formatCuil(cuil) : null],
    ['Descripción', claim.description],
    ['Medio', claim.channel === 'web' ? 'Sitio web' : 'Teléfono'],
    ['Plazo para decidir', formatDay(claim.decisionDue)],
  ];
}

const assessmentRows = ({ assessment, flag }: Claim): Row[] => [
  ['Marcado para revisar', flag && FLAG_TEXTS[flag.cause]],
  ...assessment.checks.map(({ title, outcome, detail }): Row => [
    title,
    `${CHECK_OUTCOMES[outcome]}. ${detail}`,
  ]),
  ...assessment.working.map(({ label, value }): Row => [label, value]),
];

const paymentRows = ({ instalments, payee }: Claim): Row[] => [
  ...instalments.map((each): Row => [formatMoney(each.amount), describeInstalment(each)]),
  ...(payee ? describePayee(payee) : []),
];

const historyRows = (claim: Claim) =>
  timelineOf(claim).map(({ on, title, text, article }): Row => [
    formatDay(on),
    [`${title}.`, text, article && `Artículo: ${ARTICLE_TITLES[article]}.`]
      .filter(Boolean)
      .join(' '),
  ]);

const documentRows = ({ number, documents }: Claim) =>
  documents.map((document, at): Row => [
    fileNameOf(number, document, at),
    `${DOCUMENT_NAMES[document.kind]}, recibido el ${formatDay(document.addedOn)}`,
  ]);

/** What the insurer reads first in a dossier. It names each file that goes with it. */
export async function renderClaimSummary(
  claim: Claim,
  member: Member,
  today: Day,
): Promise<Uint8Array> {
  const sheet = await Sheet.create(`${TITLE} ${claim.number}`);
  sheet.write(TITLE, TEXT.title);
  sheet.y += 4;
  sheet.write(`Para la aseguradora. Estado al ${formatDay(today)}.`, TEXT.lead);
  sheet.y += 16;
  drawFacts(sheet, [
    ['Número', claim.number],
    ['Denunciado el', formatDay(claim.reportedOn)],
    ['Estado', CLAIM_STATUS_NAMES[claim.status]],
    ['Importe aceptado', claim.amount === null ? 'Sin fijar' : formatMoney(claim.amount)],
  ]);
  drawSection(sheet, 'Lo denunciado', reportRows(claim, member));
  drawSection(sheet, 'Evaluación', assessmentRows(claim));
  drawSection(sheet, 'Cobro', paymentRows(claim));
  drawSection(sheet, 'Historial', historyRows(claim));
  drawSection(sheet, 'Documentos adjuntos', documentRows(claim));
  return finishWithLetterhead(sheet, 'Contiene datos de salud');
}
