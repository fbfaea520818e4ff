import {
  checklistOf,
  isMissing,
  MAX_CLAIM_DOCUMENTS,
  type ChecklistItem,
} from '@cobijo/domain/cover/claims/checklist';
import { claimRoutes } from '@cobijo/domain/cover/claims/downloads';
import { DOCUMENT_NAMES, type DocumentKind } from '@cobijo/domain/cover/claims/labels';
import { mayRemove } from '@cobijo/domain/cover/claims/member-moves';
import { isBeingJudged, memberMay } from '@cobijo/domain/cover/claims/progress';
import type { Claim } from '@cobijo/domain/cover/claims/records';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Circle, CircleAlert, CircleCheck } from 'lucide-react';
import { callOperation } from '@/lib/call-operation';
import { sizeLimitOf } from '@/lib/files/use-upload';
import { useToday } from '@/lib/use-today';
import { DocumentUploader } from '@/shared/files/document-uploader';
import { FileButton } from '@/shared/files/file-button';
import { RemoveFileButton } from '@/shared/files/remove-file-button';
import { useQueuedFiles } from '@/shared/files/upload-queue';
import { Card } from '@/ui/card';
import { Muted, Stack } from '@/ui/layout';
import { focusLandmark } from '@/ui/use-focus-on-change';
import styles from './claim.module.css';

/** Brings up the first item that the reviewer asked for, or else the first that is missing. */
export function goToDocuments() {
  const item = ['requested', 'missing', 'optional']
    .map((state) => document.querySelector<HTMLElement>(`[data-document="${state}"] h3`))
    .find(Boolean);
  focusLandmark(item);
  item?.scrollIntoView({ block: 'center' });
}

const extra = (kind: DocumentKind, isOptional: boolean, note: string | null): ChecklistItem => ({
  kind,
  name: DOCUMENT_NAMES[kind],
  dueOn: null,
  note,
  isOptional,
  isRequested: false,
  documents: [],
  isLate: false,
});

/** The benefit's checklist, the paper that shows who collects, and a place for anything else. */
function itemsOf(claim: Claim, today: string): ChecklistItem[] {
  const listed = checklistOf(claim, today);
  const needsProof = claim.payee?.approval === 'pending' || claim.payee?.approval === 'refused';
  const extras = [
    ...(needsProof
      ? [extra('payee-proof', false, 'Lo que acredite el vínculo o la representación')]
      : []),
    extra('other', true, null),
  ];
  return [...listed, ...extras.filter(({ kind }) => !listed.some((each) => each.kind === kind))];
}

function termOf({ isRequested, documents, dueOn, isLate, note }: ChecklistItem) {
  if (isRequested) return 'Se lo pedimos para poder decidir';
  if (documents.length > 0) return null;
  if (!dueOn) return note;
  return isLate
    ? `El plazo venció el ${formatDay(dueOn)}. Envíelo igual, cuanto antes`
    : `Envíelo hasta el ${formatDay(dueOn)}`;
}

function stateOf(item: ChecklistItem) {
  if (item.isRequested) return 'requested';
  if (isMissing(item)) return 'missing';
  return item.documents.length > 0 ? 'received' : 'optional';
}

const ICONS = { requested: CircleAlert, missing: Circle, optional: Circle, received: CircleCheck };

function Item({ claim, item, room }: { claim: Claim; item: ChecklistItem; room: number }) {
  const { kind, name, documents } = item;
  const state = stateOf(item);
  const Icon = ICONS[state];
  const term = termOf(item);
  return (
    <li className={styles.item} data-document={state} aria-label={name}>
      <Icon size={22} />
      <div>
        <h3>{name}</h3>
        {term && <Muted small>{term}</Muted>}
      </div>
      <Stack gap={2} className={styles.itemBody}>
        {documents.map(({ id, name: fileName, addedOn, ...sent }) => (
          <div key={id} className={styles.file}>
            <span>
              {fileName} <small>Recibido el {formatDay(addedOn)}</small>
            </span>
            <FileButton
              route={claimRoutes.claimDocument(claim.id, id)}
              mode="view"
              variant="ghost"
              size="sm"
              aria-label={`Ver ${fileName}`}
            >
              Ver
            </FileButton>
            {mayRemove(claim, sent) && (
              <RemoveFileButton
                name={fileName}
                remove={() =>
                  callOperation('removeClaimDocument', { claimId: claim.id, documentId: id })
                }
              />
            )}
          </div>
        ))}
        <DocumentUploader
          kind="claimDocument"
          record={claim.id}
          group={kind}
          label={name}
          room={room}
          isUrgent={item.isRequested}
          send={(uploadId, fileName) =>
            callOperation('addClaimDocument', { claimId: claim.id, uploadId, kind, fileName })
          }
        />
      </Stack>
    </li>
  );
}

export function DocumentsCard({ claim }: { claim: Claim }) {
  const today = useToday();
  const queued = useQueuedFiles(claim.id);
  const count = claim.documents.length;
  const room = memberMay(claim).addDocuments ? MAX_CLAIM_DOCUMENTS - count : 0;
  // Once it is decided, what never came is no longer asked for.
  const isWanted = ({ kind }: ChecklistItem) =>
    room > 0 && (isBeingJudged(claim) || kind === 'payee-proof' || kind === 'other');
  const items = itemsOf(claim, today).filter(
    (item) =>
      item.documents.length > 0 ||
      item.isRequested ||
      isWanted(item) ||
      queued.some(({ group }) => group === item.kind),
  );
  if (items.length === 0) return null;
  return (
    <Card title="Documentos">
      <ul className={styles.checklist}>
        {items.map((item) => (
          <Item
            key={item.kind}
            claim={claim}
            item={item}
            room={item.isRequested || isWanted(item) ? room : 0}
          />
        ))}
      </ul>
      <Muted small role="status">
        {count > 0 && `Recibimos ${count} de un máximo de ${MAX_CLAIM_DOCUMENTS} archivos. `}
        {count >= MAX_CLAIM_DOCUMENTS
          ? 'Si falta algo, avísenos con un mensaje.'
          : room > 0 &&
            `Sirven fotos o PDF de hasta ${sizeLimitOf('claimDocument')}. Las fotos se achican solas antes de enviarse.`}
      </Muted>
    </Card>
  );
}
