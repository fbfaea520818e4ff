import { fullName, type Member } from '../../people/members/records';
import { dayOf } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { nameKeyOf } from '../../shared/identifiers/name-key';
import { formatMoney } from '../../shared/money';
import type { HeldPayment } from '../held-payments/records';
import { HOLD_REASONS } from '../ledger/hold-reasons';
import type { Account } from './account';
import { codesIn, cuilsIn, nameKeysIn } from './clues';
import type { StatementRow } from './records';
import {
  answersReport,
  displacedReport,
  isTellingReport,
  referenceDoubt,
  reportersOf,
  reportsOf,
} from './reported-references';
import type { Credit, MatchedMember, Match, Use, MatchStatus } from './types';
import { optionsFor, type Setting } from './uses';

export const holderOf = (member: Member): MatchedMember => ({
  id: member.id,
  name: fullName(member),
  email: member.email,
  cuil: member.cuil,
  referenceCode: member.referenceCode,
});

const match = (verdict: MatchStatus, reason: string, member?: Member, use?: Use): Match => ({
  verdict,
  reason,
  holder: member ? holderOf(member) : null,
  use: use ?? null,
  outcome: null,
  isHeld: false,
});

const OUTCOMES = {
  approved: 'Se aprobó',
  linked: 'Se vinculó a un pago aprobado a mano',
  held: 'Pasó a Pagos retenidos',
  'set-aside': 'Se apartó como ajeno a los planes',
};

const AFTER_HOLD = {
  credited: 'Después se acreditó desde Pagos retenidos.',
  refunded: 'Después se devolvió desde Pagos retenidos.',
  dismissed: 'Después se cerró su caso en Pagos retenidos, sin acreditarlo.',
};

/** How a used row stands. `heldStatus` is what has become of its money, if that was held. */
export function usedMatch(
  { outcome, holder, holdReason, settledAt, settledOn }: StatementRow,
  heldStatus: HeldPayment['status'] = 'open',
): Match {
  const reasons = [`${OUTCOMES[outcome]} el ${formatDay(settledOn ?? dayOf(settledAt))}.`];
  if (holdReason) {
    const why = HOLD_REASONS[holdReason].replace(/^./, (first) => first.toLowerCase());
    reasons.push(heldStatus === 'open' ? `No se acreditó: ${why}.` : AFTER_HOLD[heldStatus]);
  }
  const isHeld = !!holdReason && heldStatus === 'open';
  const isSettled = outcome === 'held' && (heldStatus === 'credited' || heldStatus === 'refunded');
  const canBeFreed = outcome !== 'approved' && !isSettled;
  return {
    verdict: 'used',
    reason: reasons.join(' '),
    holder,
    use: null,
    outcome,
    isHeld,
    canBeFreed,
  };
}

export const FUTURE_DAY = 'El banco le puso una fecha futura. Vuelva a cargar el extracto ese día.';

/** Whom the row names, by the strongest evidence that it has. */
function identify(credit: Credit, accounts: readonly Account[]) {
  const codes = codesIn(credit.text);
  const cuils = cuilsIn(credit.text);
  const names = nameKeysIn(credit.payer);
  const passes = [
    ['code', ({ referenceCode }: Member) => codes.includes(referenceCode)],
    ['cuil', ({ cuil }: Member) => cuils.includes(cuil)],
    ['name', (member: Member) => names.includes(nameKeyOf(member))],
  ] as const;
  for (const [by, isNamed] of passes) {
    const named = accounts.filter(({ member }) => isNamed(member));
    if (named.length > 0) return { by, named };
  }
  return null;
}

const EVIDENCE = { code: 'el código de referencia', cuil: 'el CUIL', name: 'el nombre' };

function nothingFits(evidence: string, named: readonly Account[]): Match {
  const [account, ...others] = named;
  if (!account || others.length > 0)
    return match(
      'unmatched',
      `Coincide ${evidence} de ${named.length} cuentas, pero ninguna debe ese importe.`,
    );
  const expected = account.pending[0]?.order ?? account.openOrder;
  const order = expected ? ` Su orden es de ${formatMoney(expected.total)}.` : '';
  return match(
    'unmatched',
    `Coincide ${evidence}, pero no tenía un pago abierto de ese importe en esa fecha.${order}`,
    account.member,
  );
}

const fitsOf = (credit: Credit, accounts: readonly Account[], setting: Setting) =>
  accounts.flatMap((account) =>
    optionsFor(credit, account, setting).map(({ use }) => ({ member: account.member, use })),
  );

function judged(evidence: string, member: Member, use: Use, found: (string | false | null)[]) {
  const doubts = [...found, use.doubt].filter(Boolean);
  const reason = [`Coinciden ${evidence} y el importe.`, ...doubts].join(' ');
  if (doubts.length > 0) return match('likely', reason, member, use);
  return match(use.kind === 'link' ? 'hand-approved' : 'certain', reason, member, use);
}

/** The match with the transfer that was reported under the credit's reference, if one fits. */
function matchByReference(credit: Credit, accounts: readonly Account[], setting: Setting) {
  const reports = reportsOf(credit, accounts);
  const identified = identify(credit, accounts);
  const isNamed = (id: string) => identified?.named.some(({ member }) => member.id === id) ?? false;
  const fits = fitsOf(credit, reportersOf(credit, accounts), setting).flatMap((fit) =>
    reports.filter((each) => answersReport(fit.use, each)).map((report) => ({ ...fit, report })),
  );
  const best = fits.find(({ member }) => isNamed(member.id)) ?? fits[0];
  if (!best) return null;

  const { member, use, report } = best;
  const other = identified?.named.find((each) => each.member !== member)?.member;
  const isConfirmed = identified && identified.by !== 'name' && isNamed(member.id);
  const evidence = `${isConfirmed ? `${EVIDENCE[identified.by]}, ` : ''}la referencia informada`;
  const pointsElsewhere = identified && other && (!isNamed(member.id) || identified.by === 'code');
  return judged(evidence, member, use, [
    pointsElsewhere ? `Pero trae ${EVIDENCE[identified.by]} de ${fullName(other)}.` : null,
    !isConfirmed &&
      !isTellingReport(credit, report) &&
      'Esa referencia sola no alcanza para estar seguros.',
    referenceDoubt(use, reports),
  ]);
}

/** The match with whoever reported the credit, when another row was taken for their report. */
function matchByDisplacedReport(credit: Credit, accounts: readonly Account[], setting: Setting) {
  const displaced = displacedReport(credit, accounts);
  if (!displaced) return null;
  const { account, row } = displaced;
  const reason =
    `Es la transferencia que informó ${fullName(account.member)}, pero por ella ya se tomó el movimiento ` +
    `${row.reference} del ${formatDay(row.day)}. Si el banco muestra los dos, falta acreditar uno.`;
  const [fit] = fitsOf(credit, [account], setting);
  return match(fit ? 'likely' : 'unmatched', reason, account.member, fit?.use);
}

function matchByWords(credit: Credit, accounts: readonly Account[], setting: Setting): Match {
  const reports = reportsOf(credit, accounts);
  const identified = identify(credit, accounts);
  if (!identified) {
    const reporters = reportersOf(credit, accounts);
    return reporters.length > 0
      ? nothingFits('la referencia informada', reporters)
      : match('unmatched', 'No trae el código, el CUIL ni el nombre de ningún titular.');
  }
  const { by, named } = identified;

  const fits = fitsOf(credit, named, setting);
  const awaited = fits.filter(({ use }) => use.kind !== 'purchase');
  const best = awaited[0] ?? fits[0];
  if (!best) return nothingFits(EVIDENCE[by], named);

  const { member, use } = best;
  const isOtherPayer = cuilsIn(credit.text).length > 0 && member.cuil !== '';
  return judged(EVIDENCE[by], member, use, [
    by === 'name' &&
      (isOtherPayer ? 'El CUIL del pagador es otro.' : 'Un nombre no alcanza para estar seguros.'),
    by !== 'code' &&
      !!member.caresFor?.length &&
      'Tiene personas a cargo: puede ser el pago de una de ellas.',
    by === 'code' && named.length > 1 && 'Trae los códigos de varios titulares.',
    awaited.some((each) => each.member !== member) && 'Otra cuenta coincide igual.',
    use.kind !== 'link' &&
      awaited.filter((each) => each.member === member).length > 1 &&
      'Tiene más de un pago abierto de ese importe.',
    referenceDoubt(use, reports),
  ]);
}

/**
 * Judges one unused credit against the accounts that it might name. Amount and day alone match
 * nobody, since nearly everyone pays one of three prices.
 */
export function matchCredit(credit: Credit, accounts: readonly Account[], setting: Setting): Match {
  if (credit.day > setting.today) return match('unmatched', FUTURE_DAY);
  return (
    matchByReference(credit, accounts, setting) ??
    matchByDisplacedReport(credit, accounts, setting) ??
    matchByWords(credit, accounts, setting)
  );
}

/** The verdicts that the one click acts on. */
export const isAutomatic = ({ verdict }: Match) =>
  verdict === 'certain' || verdict === 'hand-approved';
