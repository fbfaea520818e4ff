import { Camera, FileUp, RotateCw, X, type LucideIcon } from 'lucide-react';
import { useRef, useState, type ComponentProps } from 'react';
import { counted } from '@/lib/counted';
import { useSession } from '@/lib/session/session';
import { Button, IconButton } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { ProgressBar } from '@/ui/progress-bar';
import styles from './document-uploader.module.css';
import {
  queueFiles,
  removeFile,
  retryFile,
  useQueuedFiles,
  type Destination,
  type QueuedFile,
} from './upload-queue';

interface PickButtonProps {
  icon: LucideIcon;
  text: string;
  label: string;
  isUrgent?: boolean;
  className?: string;
  input: ComponentProps<'input'>;
  onPick: (files: File[]) => void;
}

function PickButton({ icon, text, label, isUrgent, className, input, onPick }: PickButtonProps) {
  const ref = useRef<HTMLInputElement>(null);
  return (
    <div className={className}>
      <Button
        variant={isUrgent ? 'primary' : 'secondary'}
        size="sm"
        icon={icon}
        aria-label={`${text}: ${label}`}
        onClick={() => ref.current?.click()}
      >
        {text}
      </Button>
      <input
        {...input}
        ref={ref}
        type="file"
        hidden
        onChange={({ target }) => {
          onPick([...(target.files ?? [])]);
          // Otherwise picking the same file again, once corrected, would go unnoticed.
          target.value = '';
        }}
      />
    </div>
  );
}

const STAGE_NAMES = { waiting: 'En espera', preparing: 'Preparando', sending: 'Enviando' };

function QueuedRow({ id, file: { name }, stage, progress, error }: QueuedFile) {
  const remove = <IconButton icon={X} label={`Quitar ${name}`} onClick={() => removeFile(id)} />;
  if (stage !== 'failed' && stage !== 'refused')
    return (
      <li className={styles.row}>
        <ProgressBar label={`${STAGE_NAMES[stage]}: ${name}`} value={progress} />
        {stage === 'waiting' && remove}
      </li>
    );
  const retry = (
    <Button
      variant="secondary"
      size="sm"
      icon={RotateCw}
      aria-label={`Reintentar ${name}`}
      onClick={() => retryFile(id)}
    >
      Reintentar
    </Button>
  );
  return (
    <li className={styles.row}>
      <Notice tone="danger" title={`No se envió ${name}`} action={stage === 'failed' && retry}>
        {error}
      </Notice>
      {remove}
    </li>
  );
}

interface DocumentUploaderProps extends Omit<Destination, 'uid'> {
  /** What is wanted, which names the buttons for a screen reader. */
  label: string;
  /** How many more files the record takes. With none, only what is still on its way shows. */
  room: number;
  /** Draws the buttons as the screen's main action. */
  isUrgent?: boolean;
}

/**
 * Takes photos and PDFs, several at once or from the camera, and sends each as soon as it is
 * picked. A file leaves its list once it has arrived, so the screen shows the record's own, live.
 */
export function DocumentUploader({ label, room, isUrgent, ...destination }: DocumentUploaderProps) {
  const session = useSession();
  const queued = useQueuedFiles(destination.record);
  const [excess, setExcess] = useState<string | null>(null);
  if (session.status !== 'signed-in') return null;
  const own = queued.filter(({ group }) => group === destination.group);

  const onPick = (files: File[]) => {
    const free = Math.max(0, room - queued.filter(({ stage }) => stage !== 'refused').length);
    const fits = files.length <= free;
    setExcess(
      fits
        ? null
        : `Eligió ${counted(files.length, 'archivo', 'archivos')} y queda lugar para ${free}. Elija menos, o júntelos en un PDF.`,
    );
    if (fits) queueFiles(files, { ...destination, uid: session.uid });
  };
  const picking = { label, isUrgent, onPick };

  return (
    <div className={styles.uploader}>
      {own.length > 0 && (
        <ul className={styles.queue} aria-label={`Envíos en curso: ${label}`}>
          {own.map((each) => (
            <QueuedRow key={each.id} {...each} />
          ))}
        </ul>
      )}
      {excess && <Notice tone="danger">{excess}</Notice>}
      {room > 0 && (
        <div className={styles.buttons}>
          <PickButton
            {...picking}
            icon={Camera}
            text="Sacar foto"
            className={styles.camera}
            input={{ accept: 'image/*', capture: 'environment' }}
          />
          {/* As long as HEIC is not named here, an iPhone hands its photos over as JPEG. */}
          <PickButton
            {...picking}
            icon={FileUp}
            text="Elegir archivos"
            input={{ accept: 'image/*,application/pdf', multiple: true }}
          />
        </div>
      )}
    </div>
  );
}
