import { fileNameOf } from '@cobijo/domain/cover/claims/checklist';
import type { claimRoutes } from '@cobijo/domain/cover/claims/downloads';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { callerMay, uidOf } from '../../../platform/access';
import { transact } from '../../../platform/change';
import {
  noSuchFile,
  pdf,
  readRecordedFile,
  type Downloads,
} from '../../../platform/files/download';
import { loadClaim } from './change-claim';
import { readClaimForFile } from './read-claim-for-file';

export const claimDownloads: Downloads<typeof claimRoutes> = {
  async claimReceipt(context, claimId) {
    const claim = await readClaimForFile(context, claimId);
    const { renderClaimReceipt } = await import('./render-claim-receipt');
    return pdf(`constancia-${claim.number}`, await renderClaimReceipt(claim));
  },

  async claimSummary(context, claimId) {
    uidOf(context);
    if (!(await callerMay(context, 'health.review'))) throw noSuchFile();
    const { claim, member, today } = await transact(context, async (change) => {
      const { claim, claimCase } = await loadClaim(change, 'staff', claimId);
      change.audit('claim-dossier-read', claim.memberId, { claimId, number: claim.number });
      return { claim, member: claimCase.member, today: change.today };
    });
    const { renderClaimSummary } = await import('./render-claim-summary');
    return pdf(`resumen-${claim.number}`, await renderClaimSummary(claim, member, today));
  },

  async claimDocument(context, claimId, documentId) {
    const { memberId, number, documents } = await readClaimForFile(context, claimId);
    const at = documents.findIndex(({ id }) => id === documentId);
    const document = documents[at];
    if (!document) throw noSuchFile();
    const { contentType, sha256 } = document;
    return {
      contentType,
      fileName: fileNameOf(number, document, at),
      bytes: await readRecordedFile(context, storagePaths.claimDocument(memberId, sha256)),
    };
  },
};
