import type { Month } from '@cobijo/domain/shared/calendar/days';
import { canDownloadCertificate } from '@cobijo/domain/cover/certificates/certificates';
import { collections } from '@cobijo/domain/registry/collections';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { checkReader, noSuchFile, pdf, type Download } from '../../../platform/files/download';
import type { Context } from '../../../platform/context';
import { read } from '../../../platform/store';
import { certificateFile } from './certificate-file';

/** A month's certificate with its member, if the caller may have it today. */
export async function loadDownloadable(context: Context, memberId: string, month: Month) {
  await checkReader(context, memberId, 'members.read');
  const [member, certificate] = await Promise.all([
    read(context, collections.members.doc(memberId)),
    read(context, collections.certificates(memberId).doc(month)),
  ]);
  if (!member || !certificate) throw noSuchFile();
  if (!canDownloadCertificate(member.membership, month, context.today)) {
    throw new Refusal(
      'conflict',
      'El certificado no está disponible porque la cobertura no está vigente.',
    );
  }
  return { member, certificate };
}

export async function downloadCertificate(
  context: Context,
  memberId: string,
  month: Month,
): Promise<Download> {
  const { member, certificate } = await loadDownloadable(context, memberId, month);
  return pdf(`certificado-${month}`, await certificateFile(context, member, certificate));
}
