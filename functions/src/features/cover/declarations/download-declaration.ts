import { collections } from '@cobijo/domain/registry/collections';
import {
  checkReader,
  noSuchFile,
  pdf,
  readRecordedFile,
  type Download,
} from '../../../platform/files/download';
import { storagePaths } from '@cobijo/domain/shared/files/storage-paths';
import { transact } from '../../../platform/change';
import type { Context } from '../../../platform/context';
import { read } from '../../../platform/store';

export async function downloadDeclaration(
  context: Context,
  memberId: string,
  declarationId: string,
): Promise<Download> {
  const reader = await checkReader(context, memberId, 'health.review');
  const declaration = await read(context, collections.declarations(memberId).doc(declarationId));
  if (!declaration) throw noSuchFile();
  // Logged before it is served: no staff read health data without a trace.
  if (reader === 'staff') {
    await transact(context, (change) => {
      change.audit('declaration-read', memberId, { declarationId });
      return Promise.resolve();
    });
  }
  const bytes = await readRecordedFile(
    context,
    storagePaths.declaration(memberId, declaration.sha256),
  );
  return pdf(`declaracion-jurada-${declaration.declaredOn}`, bytes);
}

export async function downloadDeclarationForm(): Promise<Download> {
  const { renderDeclarationForm } = await import('./render-declaration-form');
  return {
    ...pdf('formulario-declaracion-jurada', await renderDeclarationForm()),
    publicFor: 3600,
  };
}
