import { insurerCertificateRoutes } from '@cobijo/domain/insurer/insurer-certificates/downloads';
import type { CertificateUpload } from '@cobijo/domain/insurer/insurer-certificates/records';
import { FileButton } from '@/shared/files/file-button';
import { Button } from '@/ui/button';
import { Cluster } from '@/ui/layout';
import { useOpenUploadDialog } from '../upload-dialogs';

export function UploadActions({ upload }: { upload: CertificateUpload }) {
  const openDialog = useOpenUploadDialog();
  const [assign, remove] =
    upload.status === 'assigned' ? ['Reasignar', 'Quitar'] : ['Asignar', 'Descartar'];
  const named = (verb: string) =>
    ({ size: 'sm', children: verb, 'aria-label': `${verb} ${upload.fileName}` }) as const;
  return (
    <Cluster gap={1}>
      <FileButton
        {...named('Ver')}
        variant="ghost"
        mode="view"
        route={insurerCertificateRoutes.certificateUpload(upload.id)}
      />
      <Button
        {...named(assign)}
        variant="secondary"
        onClick={() => openDialog({ kind: 'assign', upload })}
      />
      <Button
        {...named(remove)}
        variant="ghost"
        onClick={() => openDialog({ kind: 'remove', upload })}
      />
    </Cluster>
  );
}
