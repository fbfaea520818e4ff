import type { Claim } from '@cobijo/domain/cover/claims/records';
import { collections } from '@cobijo/domain/registry/collections';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { checkReader, noSuchFile } from '../../../platform/files/download';
import { read } from '../../../platform/store';

/** For the member and the medical role. Staff's reading is logged before anything is served. */
export async function readClaimForFile(context: Context, claimId: string): Promise<Claim> {
  const claim = await read(context, collections.claims.doc(claimId));
  const reader = await checkReader(context, claim?.memberId, 'health.review');
  if (!claim) throw noSuchFile();
  if (reader === 'staff')
    await transact(context, (change) => {
      change.audit('claim-file-read', claim.memberId, { claimId, number: claim.number });
      return Promise.resolve();
    });
  return claim;
}
