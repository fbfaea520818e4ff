import { HOLD_REASONS } from '@cobijo/domain/billing/ledger/hold-reasons';
import { hasAnonymousReport, transferIdsInReview } from '@cobijo/domain/billing/transfers/pending';
import { awaitingApproval, relativesIn } from '@cobijo/domain/cover/family/family-cover';
import { CLAIM_STATUS_NAMES, claimStatusOn } from '@cobijo/domain/people/members/claim-summary';
import { fullName } from '@cobijo/domain/people/members/records';
import { dayRequested } from '@cobijo/domain/people/members/relative';
import { queries } from '@cobijo/domain/registry/queries';
import { KIND_NAMES, STATUS_NAMES } from '@cobijo/domain/rights/requests/wording';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { formatMoney } from '@cobijo/domain/shared/money';
import { paths } from '@/lib/paths';
import { caseKind, type OpenCase } from '@/shared/staff/member-file';

const IN_REVIEW = 'En revisión';
const AT_TRANSFERS = { to: paths.adminTransfers, permission: 'money.manage' } as const;

const TRANSFER: OpenCase = {
  id: 'transfer',
  title: 'Transferencia informada',
  status: IN_REVIEW,
  detail: 'Tesorería debe aprobarla.',
  place: AT_TRANSFERS,
};

const CARD: OpenCase = {
  id: 'card',
  title: 'Pago con tarjeta',
  status: IN_REVIEW,
  detail: 'Mercado Pago todavía lo está revisando.',
};

const ANONYMOUS_TRANSFER: OpenCase = {
  id: 'anonymous-transfer',
  title: 'Transferencia informada sin iniciar sesión',
  status: IN_REVIEW,
  detail:
    'Cualquiera que conozca su correo pudo informarla, así que no frena sus pagos ni sus recordatorios.',
  place: AT_TRANSFERS,
};

export const paymentsInReview = caseKind({
  casesOf({ member }) {
    const transfers = transferIdsInReview(member).length;
    return [
      ...(transfers > 0 ? [TRANSFER] : []),
      ...(member.paymentsInReview.length > transfers ? [CARD] : []),
      ...(hasAnonymousReport(member) ? [ANONYMOUS_TRANSFER] : []),
    ];
  },
});

export const heldPayments = caseKind({
  query: queries.openHeldPaymentsOf,
  casesOf: ({ records }) =>
    records.map(({ id, amount, reason }) => ({
      id,
      title: `Pago de ${formatMoney(amount)}`,
      status: 'Retenido',
      detail: `${HOLD_REASONS[reason]}. Lo resuelve Tesorería.`,
      place: { to: paths.adminHeld, permission: 'money.manage' },
    })),
});

export const requests = caseKind({
  query: queries.pendingRequestsOf,
  // Never what the member wrote, which could be about their health.
  casesOf: ({ records }) =>
    records.map(({ id, kind, status, code, dueOn, refund }) => ({
      id,
      title: KIND_NAMES[kind] + (refund ? ` de ${formatMoney(refund.amount)}` : ''),
      status: STATUS_NAMES[status],
      detail: status === 'open' ? `${code} · Plazo: ${formatDay(dueOn)}` : code,
      place: {
        to: paths.adminRequest(code),
        permission: refund ? ['requests.handle', 'money.manage'] : 'requests.handle',
      },
    })),
});

export const relativesInReview = caseKind({
  casesOf({ member, today }) {
    const canBeDecided = awaitingApproval(member, today).length > 0;
    return relativesIn(member, today, ['pending']).map((relative) => ({
      id: relative.id,
      title: `Alta de ${fullName(relative)}`,
      status: canBeDecided ? IN_REVIEW : 'En espera',
      detail: `Pedida el ${formatDay(dayRequested(relative))}.${canBeDecided ? '' : ' Se revisa cuando el titular recupere la cobertura.'}`,
      place: canBeDecided ? { to: paths.adminEntries, permission: 'health.review' } : undefined,
    }));
  },
});

export const requestedDeclaration = caseKind({
  casesOf: ({ member: { declarationRequestedOn } }) =>
    declarationRequestedOn
      ? [
          {
            id: 'declaration',
            title: 'Nueva declaración jurada',
            status: 'Falta que la suba',
            detail: `Pedida el ${formatDay(declarationRequestedOn)}.`,
          },
        ]
      : [],
});

export const claims = caseKind({
  casesOf: ({ member, today }) =>
    (member.claims ?? [])
      .filter(({ isOpen }) => isOpen)
      .map((claim) => ({
        id: claim.id,
        title: `Siniestro ${claim.number}`,
        status: CLAIM_STATUS_NAMES[claimStatusOn(claim, today)],
        detail: `Informado el ${formatDay(claim.reportedOn)}.`,
        place: { to: paths.adminClaim(claim.id), permission: 'health.review' },
      })),
});
