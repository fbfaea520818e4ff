import { namesOnlyOthers } from '@cobijo/domain/cover/declarations/named-people';
import { readPdf, type PdfProblem } from '../../../platform/pdf/read-pdf';

/** A file with more pages than this is not compared with our form, which has far fewer. */
const MAX_FORM_PAGES = 6;

const MAX_PAGES_TO_READ = 30;

const MESSAGES: Record<Exclude<PdfProblem, 'too-long'> | 'blank', string> = {
  blank:
    'El formulario está en blanco. Complételo, fírmelo y guarde los cambios antes de subirlo, o responda en pantalla.',
  locked:
    'El PDF está protegido con contraseña y no podemos abrirlo. Guarde una copia sin contraseña y súbala.',
  damaged:
    'El PDF está dañado o no tiene páginas: no pudimos abrirlo. Vuelva a guardarlo y elíjalo de nuevo.',
  'too-complex':
    'El PDF es demasiado complejo y no pudimos leerlo. Imprímalo como PDF o escanéelo, y suba esa copia.',
};

/** Two PDFs show the same pages when they agree on both. The cheaper one comes first. */
const COMPARISONS = ['text', 'drawingSteps'] as const;

let blankForm: Promise<Uint8Array> | undefined;

async function renderBlankForm(): Promise<Uint8Array> {
  const { renderDeclarationForm } = await import('./render-declaration-form');
  return renderDeclarationForm();
}

const blankAnswers = new Map<(typeof COMPARISONS)[number], unknown>();

async function answerOfBlankForm(question: (typeof COMPARISONS)[number]): Promise<unknown> {
  if (!blankAnswers.has(question)) {
    const answer = await readPdf(await (blankForm ??= renderBlankForm()), question, MAX_FORM_PAGES);
    if (!answer.ok) throw new Error(`Our own form could not be read: ${answer.error}`);
    blankAnswers.set(question, answer.value);
  }
  return blankAnswers.get(question);
}

/**
 * Why a PDF cannot be a declaration, or null if it may be one. Whether its answers are complete is
 * for an admin to judge, so anything at all that was added to our form lets it pass.
 */
export async function declarationProblem(bytes: Uint8Array): Promise<string | null> {
  const marks = await readPdf(bytes, 'hasMarks', MAX_FORM_PAGES);
  if (!marks.ok) return marks.error === 'too-long' ? null : MESSAGES[marks.error];
  if (marks.value) return null;
  for (const question of COMPARISONS) {
    const answer = await readPdf(bytes, question, MAX_FORM_PAGES);
    // It opens, and fails where our form does not, so it is some other document.
    if (!answer.ok) return answer.error === 'too-complex' ? MESSAGES[answer.error] : null;
    if (answer.value !== (await answerOfBlankForm(question))) return null;
  }
  return MESSAGES.blank;
}

/** Why a PDF is someone else's declaration, or null. One whose text cannot be read passes, as a scan does. */
export async function ownerProblem(bytes: Uint8Array, ownCuils: readonly string[]) {
  const written = await readPdf(bytes, 'written', MAX_PAGES_TO_READ);
  return written.ok && namesOnlyOthers(written.value, ownCuils)
    ? 'El PDF lleva el CUIL o el DNI de otra persona. Revise que sea el archivo correcto y que el número esté bien escrito, o responda en pantalla.'
    : null;
}
