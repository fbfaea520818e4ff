import type { Month } from '@cobijo/domain/shared/calendar/days';
import { formatMonth } from '@cobijo/domain/shared/calendar/format';
import { FileCheck, FileUp } from 'lucide-react';
import { useState } from 'react';
import { counted } from '@/lib/counted';
import { Button } from '@/ui/button';
import { Checkbox } from '@/ui/form/checkbox';
import { FieldFrame } from '@/ui/form/field-frame';
import { Cluster } from '@/ui/layout';
import styles from '../certificates.module.css';

const NAMES_SHOWN = 3;

interface FileChooserProps {
  month: Month;
  onConfirm: (files: File[], mayReplace: boolean) => void;
  onCancel: () => void;
}

function namesOf(files: File[]) {
  const names = files.slice(0, NAMES_SHOWN).map(({ name }) => name);
  const rest = files.length - names.length;
  return `${names.join(', ')}${rest > 0 ? ` y ${rest} más` : ''}`;
}

export function FileChooser({ month, onConfirm, onCancel }: FileChooserProps) {
  const [files, setFiles] = useState<File[]>([]);
  const [mayReplace, setMayReplace] = useState(false);
  const [wasConfirmed, setConfirmed] = useState(false);
  const isEmpty = files.length === 0;
  const Icon = isEmpty ? FileUp : FileCheck;
  return (
    <>
      <FieldFrame
        label={`Certificados de ${formatMonth(month)}`}
        hint="Un PDF por titular, de hasta 5 MB. Buscamos su CUIL, DNI o póliza en el nombre del archivo y, si no está, en el texto."
        error={wasConfirmed && isEmpty ? 'Elija al menos un archivo.' : null}
      >
        {(control) => (
          <div className={styles.drop}>
            <input
              {...control}
              autoFocus
              multiple
              type="file"
              accept="application/pdf,.pdf"
              onChange={({ target }) => {
                if (target.files?.length) setFiles([...target.files]);
                target.value = '';
              }}
            />
            <Icon size={28} className={styles.dropIcon} />
            <p className={styles.dropText} aria-live="polite">
              <strong>
                {isEmpty
                  ? 'Elegir los archivos'
                  : counted(files.length, 'archivo elegido', 'archivos elegidos')}
              </strong>
              <span>{isEmpty ? 'Toque aquí o arrástrelos todos juntos' : namesOf(files)}</span>
            </p>
          </div>
        )}
      </FieldFrame>
      <Checkbox
        label="Reemplazar el de quien ya tenga uno de este mes. El anterior se borra."
        checked={mayReplace}
        onChange={setMayReplace}
      />
      <Cluster>
        <Button onClick={() => (isEmpty ? setConfirmed(true) : onConfirm(files, mayReplace))}>
          Confirmar
        </Button>
        <Button variant="secondary" onClick={onCancel}>
          Cancelar
        </Button>
      </Cluster>
    </>
  );
}
