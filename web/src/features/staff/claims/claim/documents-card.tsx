import { MAX_CLAIM_DOCUMENTS } from '@cobijo/domain/cover/claims/checklist';
import { claimRoutes } from '@cobijo/domain/cover/claims/downloads';
import { DOCUMENT_NAMES, keysOf, type DocumentKind } from '@cobijo/domain/cover/claims/labels';
import { memberMay } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { declarationRoutes } from '@cobijo/domain/cover/declarations/downloads';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Download, Paperclip } from 'lucide-react';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { canShow } from '@/lib/files/download-file';
import { saveFile } from '@/lib/files/save-file';
import { useAction } from '@/lib/use-action';
import { DocumentUploader } from '@/shared/files/document-uploader';
import { FileButton } from '@/shared/files/file-button';
import { FileViewer } from '@/shared/files/file-viewer';
import { RemoveFileButton } from '@/shared/files/remove-file-button';
import { Button } from '@/ui/button';
import { Card } from '@/ui/card';
import { Select } from '@/ui/form/controls';
import { Cluster, Muted } from '@/ui/layout';
import { Notice } from '@/ui/notice';
import { ProgressBar } from '@/ui/progress-bar';
import styles from './claim.module.css';
import { buildDossier } from './dossier';

const KINDS = keysOf(DOCUMENT_NAMES).map((value) => ({ value, label: DOCUMENT_NAMES[value] }));

function filesOf({ id, memberId, documents }: Claim, declarationId: string | null) {
  const files = documents.map((document, at) => ({
    route: claimRoutes.claimDocument(id, document.id),
    document,
    type: document.contentType,
    title: `${at + 1}. ${DOCUMENT_NAMES[document.kind]}`,
    note: `${document.name} · ${document.by === 'staff' ? 'Adjuntado' : 'Recibido'} el ${formatDay(document.addedOn)}`,
  }));
  if (!declarationId) return files;
  const declaration = {
    route: declarationRoutes.declaration(memberId, declarationId),
    document: null,
    type: 'application/pdf',
    title: 'Declaración jurada',
    note: 'La que presentó esta persona al ingresar',
  };
  return [...files, declaration];
}

/** For a document that came by post or e-mail. */
function Attach({ claim }: { claim: Claim }) {
  const [isOpen, setOpen] = useState(false);
  const [kind, setKind] = useState<DocumentKind>('other');
  if (!isOpen)
    return (
      <Cluster>
        <Button variant="ghost" size="sm" icon={Paperclip} onClick={() => setOpen(true)}>
          Adjuntar un documento
        </Button>
      </Cluster>
    );
  return (
    <>
      <Select
        label="Qué documento adjunta"
        hint="El titular lo ve en su cuenta."
        options={KINDS}
        value={kind}
        onChange={({ target }) => setKind(target.value as DocumentKind)}
      />
      <DocumentUploader
        kind="claimDocument"
        record={claim.id}
        group="attached"
        label={DOCUMENT_NAMES[kind]}
        room={MAX_CLAIM_DOCUMENTS - claim.documents.length}
        send={(uploadId, fileName) =>
          callOperation('attachClaimDocument', { claimId: claim.id, uploadId, kind, fileName })
        }
      />
    </>
  );
}

interface DocumentsCardProps {
  claim: Claim;
  declarationId: string | null;
}

export function DocumentsCard({ claim, declarationId }: DocumentsCardProps) {
  const [picked, setPicked] = useState<string | null>(null);
  const [progress, setProgress] = useState(0);
  const dossier = useAction(async () => saveFile(await buildDossier(claim, setProgress)));
  const files = filesOf(claim, declarationId);
  const shown = files.find(({ route }) => route === picked) ?? files[0];
  const removable = shown?.document;
  return (
    <Card
      title="Documentos"
      action={
        <Button
          variant="secondary"
          size="sm"
          icon={Download}
          busy={dossier.isRunning}
          onClick={() => dossier.run()}
        >
          Descargar el legajo
        </Button>
      }
    >
      {dossier.isRunning && <ProgressBar label="Armando el legajo" value={progress} />}
      {dossier.refusal && (
        <Notice tone="danger" title="No pudimos armar el legajo">
          {dossier.refusal.message}
        </Notice>
      )}
      {claim.documents.length === 0 && <Muted>No llegó ningún documento del siniestro.</Muted>}
      {!declarationId && <Muted small>No tenemos la declaración jurada de su ingreso.</Muted>}
      {shown && (
        <>
          <Cluster gap={2}>
            {files.map(({ route, title }) => (
              <Button
                key={route}
                size="sm"
                className={styles.file}
                variant={route === shown.route ? 'primary' : 'secondary'}
                aria-pressed={route === shown.route}
                onClick={() => setPicked(route)}
              >
                {title}
              </Button>
            ))}
          </Cluster>
          <Cluster gap={2} justify="between">
            <Muted small className={styles.fileName}>
              {shown.note}
            </Muted>
            <Cluster gap={1}>
              <FileButton route={shown.route} mode="view" variant="ghost" size="sm">
                Abrir aparte
              </FileButton>
              {removable && (
                <RemoveFileButton
                  key={removable.id}
                  name={removable.name}
                  remove={() =>
                    callOperation('detachClaimDocument', {
                      claimId: claim.id,
                      documentId: removable.id,
                    })
                  }
                />
              )}
            </Cluster>
          </Cluster>
          {canShow(shown) ? (
            <FileViewer key={shown.route} route={shown.route} title={shown.title} />
          ) : (
            <Muted small>Este navegador no lo muestra aquí. Use Abrir aparte.</Muted>
          )}
        </>
      )}
      {memberMay(claim).addDocuments && <Attach claim={claim} />}
    </Card>
  );
}
