import { memberCollections } from '../../people/members/records';
import type { Month } from '../../shared/calendar/days';
import { shape, pinned } from '../../shared/storage/query-shape';
import { insurerCertificateCollections } from './records';

const { members } = memberCollections;
const { certificateUploads } = insurerCertificateCollections;

export const insurerCertificateQueries = {
  membersLackingUpload: (month: Month) =>
    shape(members, [['monthsLackingUpload', 'array-contains', month]], ['lastName', 'asc']),
  assignedCertificateUploads: (month: Month) =>
    shape(certificateUploads, pinned({ month, status: 'assigned' }), ['uploadedAt', 'desc']),
  waitingCertificateUploads: () =>
    shape(certificateUploads, pinned({ status: 'waiting' }), ['uploadedAt', 'desc']),
  certificateUploadsOf: (memberId: string) =>
    shape(certificateUploads, pinned({ 'holder.id': memberId })),
  certificateUploadsFrom: (uploadId: string) => shape(certificateUploads, pinned({ uploadId })),
};
