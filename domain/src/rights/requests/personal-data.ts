import type { Instant } from '../../shared/calendar/days';
import { formatDay } from '../../shared/calendar/format';
import { personalData, withField, type Person } from '../../shared/personal-data/declaration';
import { isBeingErased, isPending, requestCollections, type MemberRequest } from './records';
import { KIND_NAMES, STATUS_NAMES } from './wording';

const { requests } = requestCollections;

function blanked(request: MemberRequest, now: Instant): Partial<MemberRequest> {
  const blank = { typed: null, detail: '', answer: null, leavingReason: null, linkHashes: [] };
  return isPending(request) && !isBeingErased(request)
    ? { ...blank, status: 'discarded', closedAt: now, workDue: null }
    : blank;
}

/** Someone else may have made the request, so the member gets only what is theirs in it. */
const mentionIn = ({ kind, requestedAt, typed }: MemberRequest, { email, cuil }: Person) => ({
  kind,
  requestedAt,
  ...(typed?.email === email && { email }),
  ...(cuil !== '' && typed?.cuil === cuil && { cuil }),
});

export const requestPersonalData = {
  requests: personalData<MemberRequest>(
    {
      find: ({ id }) => [withField(requests, 'memberId', id)],
      erase: (request, _person, now) => blanked(request, now),
      download: {
        key: 'requests',
        title: 'Solicitudes',
        contents: ({ linkHashes, ...request }) => request,
        dateOf: ({ requestedAt }) => requestedAt,
        summaryLine: ({ requestedOn, kind, code, status }) =>
          `${formatDay(requestedOn)}: ${KIND_NAMES[kind]}, ${code} (${STATUS_NAMES[status]})`,
      },
    },
    {
      find: ({ email, cuil }) => [
        withField(requests, 'typed.email', email),
        withField(requests, 'typed.cuil', cuil),
      ],
      only: ({ memberId }, { id }) => memberId !== id,
      erase: () => ({ typed: null }),
      download: {
        key: 'requestsNamingMember',
        title: 'Solicitudes ajenas a su cuenta que mencionan su correo o su CUIL',
        contents: mentionIn,
        dateOf: ({ requestedAt }) => requestedAt,
      },
    },
  ),
};
