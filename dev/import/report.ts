import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { planLabel } from '@cobijo/domain/catalogue/plan-label';
import { PLANS } from '@cobijo/domain/catalogue/plans';
import { choiceIn, paidChoiceIn } from '@cobijo/domain/previous-system/import/opening';
import { MEMBERSHIP_STATES, STATE_NAMES } from '@cobijo/domain/membership/states';
import { formatMoney } from '@cobijo/domain/shared/money';
import type {
  ImportedMember,
  ImportOutcome,
} from '@cobijo/domain/previous-system/import/operations';
import type { RowResult } from './run-import';

const MAX_ADDRESS_LENGTH = 80;

const ACTIONS: Record<ImportOutcome['action'], string> = {
  created: 'cuenta nueva',
  attached: 'se suma a su cuenta',
  unchanged: 'ya estaba, sin cambios',
};

const count = (amount: number) => amount.toLocaleString('es-AR');

const labelOf = ({ place, email }: RowResult) =>
  email ? `${place} (${email.slice(0, MAX_ADDRESS_LENGTH)})` : place;

function policyOf(member: ImportedMember): string[] {
  const choice = choiceIn(member);
  if (!choice) return [];
  if (paidChoiceIn(member)) return [planLabel(choice), `vence el ${formatDay(member.chargeDate)}`];
  const waiting = member.transfers.map(
    ({ amount, paidOn }) => `transferencia de ${formatMoney(amount)} del ${formatDay(paidOn)}`,
  );
  return [PLANS[choice.planId].title, 'impago', ...waiting];
}

function lineOf(result: RowResult): string[] {
  const { member, outcome } = result;
  if (!member || !outcome) return [];
  const policy = outcome.action === 'unchanged' ? [] : policyOf(member);
  const parts = [ACTIONS[outcome.action], STATE_NAMES[outcome.state], ...policy];
  return [`${labelOf(result)}: ${parts.join('; ')}`];
}

const section = (title: string, lines: string[]) =>
  lines.length > 0 ? [title, ...lines.map((line) => `  ${line}`), ''] : [];

function summaryOf(results: RowResult[], isPreview: boolean): string[] {
  const outcomes = results.flatMap(({ outcome }) => outcome ?? []);
  const entered = outcomes.filter(({ action }) => action !== 'unchanged');
  const states = MEMBERSHIP_STATES.flatMap((state) => {
    const { length } = entered.filter((outcome) => outcome.state === state);
    return length > 0 ? [`${STATE_NAMES[state]}: ${count(length)}`] : [];
  });
  const invited = outcomes.filter(({ isInvited }) => isInvited).length;
  return [
    `${isPreview ? 'Se importarían' : 'Importados'}: ${count(entered.length)}` +
      (states.length > 0 ? ` (${states.join(', ')})` : ''),
    `Ya estaban: ${count(outcomes.length - entered.length)}`,
    `Sin importar: ${count(results.length - outcomes.length)}`,
    ...(invited > 0
      ? [`Invitaciones ${isPreview ? 'por enviar' : 'en cola'}: ${count(invited)}`]
      : []),
  ];
}

/** What matters most comes last, where a long list does not scroll it away. */
export function reportOf(results: RowResult[], fileWarnings: string[], isPreview: boolean): string {
  const about = (textsOf: (result: RowResult) => string[]) =>
    results.flatMap((result) => textsOf(result).map((text) => `${labelOf(result)}: ${text}`));
  const warnings = about((row) => (row.outcome ? [...row.warnings, ...row.outcome.warnings] : []));
  const problems = about((row) => row.problems);
  return [
    ...section('Titulares', results.flatMap(lineOf)),
    ...section('Para revisar', warnings),
    ...section('Filas sin importar', problems),
    ...section('Atención', fileWarnings),
    ...section('Resumen', summaryOf(results, isPreview)),
    ...(isPreview ? ['Vista previa: no se cambió nada. Para importar, agregue --apply.'] : []),
  ]
    .join('\n')
    .trimEnd();
}

/** A line at every 5 %, which reads as well in a log as on a terminal. */
export function progressLine(done: number, total: number): string | null {
  const step = Math.max(50, Math.ceil(total / 20));
  return done % step === 0 || done === total ? `… ${count(done)} de ${count(total)}` : null;
}
