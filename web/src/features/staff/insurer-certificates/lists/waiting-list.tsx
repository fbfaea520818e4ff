import type { WaitCause } from '@cobijo/domain/insurer/insurer-certificates/records';
import { queries } from '@cobijo/domain/registry/queries';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { Muted } from '@/ui/layout';
import styles from '../certificates.module.css';
import { ListCard } from './list-card';
import { UploadActions } from './upload-actions';

const CAUSES: Record<WaitCause, (names: string) => string> = {
  unreadable: () =>
    'El nombre no identifica a nadie y no pudimos leer el texto: es un escaneo, tiene contraseña, está dañado o es muy largo.',
  nobody: () => 'No tiene el CUIL, el DNI ni la póliza de ningún titular.',
  several: (names) => `Nombra a más de una persona${names && `; entre los titulares, a ${names}`}.`,
  doubtful: (names) => `Podría ser de ${names}, pero el número que coincide puede ser otra cosa.`,
  'earlier-policy': (names) => `Es de la póliza anterior de ${names}, que empezó otra en ese mes.`,
  uncovered: (names) => `Es de ${names}, que no tiene cobertura en ese mes.`,
  second: (names) => `Es de ${names}, que ya tiene otro archivo de ese mes.`,
};

const nameList = new Intl.ListFormat('es');

/** Of every month, so that none is forgotten behind the month that is chosen. */
export const WaitingList = () => (
  <ListCard
    title="Para asignar a mano"
    shape={queries.waitingCertificateUploads()}
    work="certificate"
    whenEmpty="No hay archivos esperando. Los que no tengan un titular seguro van a quedar aquí."
  >
    {(upload) =>
      upload.status === 'waiting' && (
        <>
          <div className={styles.facts}>
            <p>
              <strong>{upload.fileName}</strong> · {formatMonth(upload.month)}
            </p>
            <Muted small>
              {CAUSES[upload.cause](nameList.format(upload.candidates.map(({ name }) => name)))}
            </Muted>
          </div>
          <UploadActions upload={upload} />
        </>
      )
    }
  </ListCard>
);
