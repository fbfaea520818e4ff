// Which payout, or which whole batch, a debit of the bank's statement paid.
import { daysBetween } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { batchReferenceIn } from '../../shared/identifiers/codes';
import { cuilsIn } from '../bank-statements/clues';
import type { Debit } from '../bank-statements/types';
import { plainReference } from '../transfers/bank-reference';
import { amountToSend, linesIn, sendingProblem, totalOfLines } from './filing';
import { payoutCaution, payoutTitle } from './labels';
import type { Payout, PayoutBatch } from './records';

/** How far the day that treasury typed may be from the bank's. */
export const LINK_DAYS = 5;
/** In place of an option's key, for a debit that is `unfinished`. */
export const FINISH_KEY = 'finish';
const MAX_OPTIONS = 5;

export interface DebitOption {
  /** It changes with the payout, so a decision taken on a stale screen is refused. */
  key: string;
  label: string;
  payoutIds: string[];
  batchId: string | null;
  /** It was marked as paid by hand, and the debit only confirms that. */
  isPaid: boolean;
  /** Why a person must look at it first. */
  doubt: string | null;
  /** Why this person may not choose it. */
  problem: string | null;
}

export interface DebitMatch {
  /**
   * `unfinished`: it paid a batch, some of whose payouts are still to be marked.
   * `stray`: it names a payment file and fits nothing there, as when a file is sent twice.
   */
  verdict: 'certain' | 'likely' | 'unmatched' | 'used' | 'unfinished' | 'stray';
  /** The best first. */
  options: DebitOption[];
}

export interface DebitBooks {
  /** Those that are due, and those paid around the statement's days. */
  payouts: readonly Payout[];
  batches: readonly PayoutBatch[];
  problemOf: (payout: Payout) => string | null;
}

/** 2: the debit has our reference. 1: it has the creditor's CBU or CUIT. 0: only the amount agrees. */
type Found = DebitOption & { evidence: number };

const ONLY_AMOUNT = 'Solo coincide el importe.';

export const STRAY_DEBIT =
  'Lleva la referencia de un archivo de pagos, pero ese pago ya tiene su débito, salió del lote o figura con otro importe u otra fecha. Compruebe en el banco que no se haya transferido dos veces.';

const wordsOf = ({ text, reference }: Debit) =>
  `${text} ${reference}`.toUpperCase().replace(/[\s.-]/g, '');

function evidenceFor({ filed, account, payment }: Payout, debit: Debit): number {
  const words = wordsOf(debit);
  const isTyped = !!debit.reference && plainReference(payment?.reference ?? '') === debit.reference;
  if (isTyped || (filed && words.includes(filed.reference))) return 2;
  const to = filed?.account ?? account;
  return Number(!!to && (words.includes(to.cbu) || cuilsIn(debit.text).includes(to.taxId)));
}

function mayHavePaid(payout: Payout, { day }: Debit): boolean {
  const { status, payment, debitId, filed, account, owedOn } = payout;
  if (payment)
    return (
      !debitId &&
      payment.paidBy === 'company' &&
      Math.abs(daysBetween(payment.paidOn, day)) <= LINK_DAYS
    );
  return status === 'due' && !!(filed ?? account) && day >= (filed?.on ?? owedOn);
}

function doubtAbout(payout: Payout, debit: Debit, evidence: number): string | null {
  const bounced = payout.undone?.findLast(({ cause }) => cause === 'returned');
  // A new file has new references, so only those tell a second transfer from the one that came back.
  if (bounced && evidence < 2 && debit.day <= (bounced.on ?? bounced.paidOn))
    return `Puede ser la transferencia del ${formatDay(bounced.paidOn)}, que el banco devolvió.`;
  const caution = payoutCaution(payout);
  if (caution) return `${caution}.`;
  return evidence === 0 ? ONLY_AMOUNT : null;
}

function payoutOption(payout: Payout, debit: Debit, { problemOf }: DebitBooks): Found {
  const evidence = evidenceFor(payout, debit);
  const isPaid = payout.status === 'paid';
  return {
    key: `${payout.id}:${payout.revision}`,
    label: `${payoutTitle(payout)} · ${payout.name}`,
    payoutIds: [payout.id],
    batchId: null,
    isPaid,
    doubt: doubtAbout(payout, debit, evidence),
    problem: isPaid ? null : problemOf(payout),
    evidence,
  };
}

/** A bank that takes a file as one debit has taken every line, even one that came back later. */
function batchOption(batch: PayoutBatch, debit: Debit, books: DebitBooks): Found[] {
  const lines = linesIn(batch, 'sent', 'paid', 'bounced');
  if (lines.length < 2 || totalOfLines(lines) !== debit.amount || debit.day < batch.createdOn)
    return [];
  const payouts = books.payouts.filter(({ filed }) => filed?.batchId === batch.id);
  if (payouts.length === 0 || payouts.some(({ debitId }) => debitId)) return [];
  const due = payouts.filter(({ status }) => status === 'due');
  const isNamed = wordsOf(debit).includes(batch.code);
  const hasChanged = due.some(sendingProblem);
  return [
    {
      key: `${batch.id}:${payouts.reduce((sum, { revision }) => sum + revision, 0)}`,
      label: `Lote ${batch.code} · ${lines.length} pagos`,
      payoutIds: payouts.map(({ id }) => id),
      batchId: batch.id,
      isPaid: due.length === 0,
      doubt: hasChanged
        ? 'Algún pago cambió después de salir en el lote. Se registra lo que decía el archivo.'
        : isNamed
          ? null
          : ONLY_AMOUNT,
      problem: due.map(books.problemOf).find(Boolean) ?? null,
      evidence: isNamed ? 2 : 0,
    },
  ];
}

/** For a debit that has paid nothing yet. It is certain only when its words single out one thing. */
export function matchDebit(debit: Debit, books: DebitBooks): DebitMatch {
  const found = [
    ...books.batches.flatMap((batch) => batchOption(batch, debit, books)),
    ...books.payouts
      .filter((payout) => amountToSend(payout) === debit.amount && mayHavePaid(payout, debit))
      .map((payout) => payoutOption(payout, debit, books)),
  ].sort((a, b) => b.evidence - a.evidence || Number(b.isPaid) - Number(a.isPaid));
  const [best, second] = found;
  const named = batchReferenceIn(`${debit.text} ${debit.reference}`);
  // Some banks print only the batch's code beside each line's debit.
  const namedLines = books.payouts.filter(
    ({ filed }) => named && filed?.reference.startsWith(named),
  );
  if (!best) {
    // A fee or a tax may repeat the words of its transfer.
    const isCharge =
      namedLines.length > 0 && namedLines.every((each) => amountToSend(each) > debit.amount);
    return { verdict: named && !isCharge ? 'stray' : 'unmatched', options: [] };
  }
  const isStray = ({ payoutIds, evidence }: Found) =>
    !!named && evidence < 2 && !namedLines.some(({ id }) => payoutIds.includes(id));
  const isTied = second?.evidence === best.evidence;
  const options = found.slice(0, MAX_OPTIONS).map((each) => {
    const { evidence: _, ...option } = each;
    const doubt = option.doubt ?? (isTied ? 'Hay otro pago igual para la misma persona.' : null);
    return { ...option, doubt: isStray(each) ? STRAY_DEBIT : doubt };
  });
  return { verdict: options[0]?.doubt || best.problem ? 'likely' : 'certain', options };
}

/** Two debits that are each sure of the same payout may be a transfer made twice. */
export function withRivalsDoubted<Row extends { match: DebitMatch }>(rows: readonly Row[]): Row[] {
  const claimed = ({ match }: Row) =>
    match.verdict === 'certain' ? (match.options[0]?.payoutIds ?? []) : [];
  const counts = new Map<string, number>();
  for (const id of rows.flatMap(claimed)) counts.set(id, (counts.get(id) ?? 0) + 1);
  const doubt =
    'Otro débito del extracto coincide con el mismo pago: puede haberse transferido dos veces.';
  return rows.map((row) => {
    if (claimed(row).every((id) => counts.get(id) === 1)) return row;
    const options = row.match.options.map((option, at) =>
      at === 0 ? { ...option, doubt } : option,
    );
    return { ...row, match: { verdict: 'likely', options } };
  });
}
