import { nullIfAbsent } from '../platform/files/bucket';
import type { Review } from './review';

/** By its metadata: downloading every file would cost far more than all the other checks. */
export async function checkFile(
  review: Review,
  recordPath: string,
  filePath: string,
  size?: number,
): Promise<void> {
  const file = review.change.context.bucket.file(filePath);
  const found = await file.getMetadata().catch(nullIfAbsent);
  if (!found) review.fault(recordPath, `its file ${filePath} is missing`);
  else if (size !== undefined && Number(found[0].size) !== size)
    review.fault(recordPath, `its file ${filePath} has another size`);
}
