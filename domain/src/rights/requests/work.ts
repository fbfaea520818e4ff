import { workKind, type Work } from '../../people/work/kind';
import { formatMoney } from '../../shared/money';
import { siteRoutes } from '../../shared/site-routes';
import { requestQueries } from './queries';
import { awaitsConfirmation, isPending, type MemberRequest } from './records';
import { KIND_NAMES, STATUS_NAMES } from './wording';

/** Never what the member wrote, which could be about their health. */
function detailOf(request: MemberRequest): string {
  const { refund, status, code } = request;
  if (refund) return `${formatMoney(refund.amount)} · ${code}`;
  return awaitsConfirmation(request) ? `${STATUS_NAMES[status]} · ${code}` : code;
}

const workOf = (request: MemberRequest): Work | null =>
  isPending(request)
    ? {
        title: KIND_NAMES[request.kind],
        memberId: request.memberId,
        subject: request.memberId ? null : 'Titular desconocido',
        detail: detailOf(request),
        since: request.requestedAt,
        dueOn: request.dueOn,
        place: siteRoutes.adminRequests,
      }
    : null;

export const requestWork = {
  request: workKind({
    names: ['solicitud', 'solicitudes'],
    permission: 'requests.handle',
    waiting: requestQueries.unsettledRequests(),
    workOf: (request) => (request.kind === 'refund' ? null : workOf(request)),
  }),
  refund: workKind({
    names: ['reintegro', 'reintegros'],
    permission: 'money.manage',
    waiting: requestQueries.pendingRequests(),
    workOf: (request) => (request.kind === 'refund' && !request.payoutId ? workOf(request) : null),
  }),
};
