import { stateOn } from '@cobijo/domain/membership/standing';
import { isCovered } from '@cobijo/domain/membership/states';
import { collections } from '@cobijo/domain/registry/collections';
import { queries } from '@cobijo/domain/registry/queries';
import { Refusal } from '@cobijo/domain/shared/refusal';
import { isLegacyApiOn } from '@cobijo/domain/shared/settings';
import { downloadCertificate } from '../../features/cover/certificates/download-certificate';
import { downloadInsurerCertificate } from '../../features/insurer/insurer-certificates/download-upload';
import type { Context } from '../../platform/context';
import { noSuchFile, type Download } from '../../platform/files/download';
import { sha256 } from '../../platform/random';
import { list, read } from '../../platform/store';
import { loadToken, sessionEnded } from './tokens';

/** The latest certificate of someone covered today: the insurer's if it has come, or else ours. */
export async function downloadLinkedCertificate(
  visitor: Context,
  tokenId: string,
  signature: string,
): Promise<Download> {
  if (!isLegacyApiOn(visitor.settings)) throw noSuchFile();
  const { uid, onlyFor, signatureHash } = await loadToken(visitor, tokenId);
  if (onlyFor || signatureHash !== sha256(signature)) throw sessionEnded();
  const context: Context = { ...visitor, caller: { uid } };
  const [member, [latest]] = await Promise.all([
    read(context, collections.members.doc(uid)),
    list(context, queries.certificatesOf(uid), 1),
  ]);
  if (!member || !latest) throw noSuchFile();
  if (!isCovered(stateOn(member.membership, context.today))) {
    throw new Refusal(
      'conflict',
      'El certificado no está disponible porque la cobertura no está vigente.',
    );
  }
  const hasInsurers = member.insurerCertificates?.[latest.month];
  return (hasInsurers ? downloadInsurerCertificate : downloadCertificate)(
    context,
    uid,
    latest.month,
  );
}
