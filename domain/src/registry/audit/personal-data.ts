import { personalData, withField } from '../../shared/personal-data/declaration';
import { detailsAfterErasure, detailsForMember } from './read-entry';
import { auditCollections, type AuditEntry } from './records';

export const auditPersonalData = {
  audit: personalData<AuditEntry>({
    find: ({ id }) => [withField(auditCollections.audit, 'memberId', id)],
    erase: (entry) => ({
      details: detailsAfterErasure(entry),
      ...(entry.memberName && { memberName: null }),
    }),
    download: {
      key: 'activity',
      title: 'Movimientos de la cuenta',
      // Which admin it was stays out.
      contents: (entry, { id }) => ({
        at: entry.at,
        action: entry.action,
        isByMember: entry.actorId === id,
        ...(entry.isByCarer && { isByCarer: true }),
        details: detailsForMember(entry),
      }),
      dateOf: ({ at }) => at,
    },
  }),
};
