import type { DniCard } from '@cobijo/domain/people/dni/barcode';
import { changesFromCard, type DniForm } from '@cobijo/domain/people/dni/form-changes';
import { useFormikContext } from 'formik';
import { Camera } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
import { Button } from '@/ui/button';
import { Notice } from '@/ui/notice';
import { DniDifferences } from './dni-differences';
import styles from './dni-photo.module.css';
import { readDniPhoto } from './read-dni-photo';

type Step =
  | { name: 'idle' | 'reading' }
  | { name: 'failed'; message: string }
  | { name: 'asking' | 'filled'; card: DniCard };

function Filled({ card, lacksCuil }: { card: DniCard; lacksCuil: boolean }) {
  return (
    <Notice tone="success" title="Leímos el DNI">
      Revise los datos: pueden faltar tildes o la Ñ.
      {!card.birthDate && ' Escriba la fecha de nacimiento.'}
      {lacksCuil && ' El código de este DNI no trae el CUIL: escríbalo usted.'}
    </Notice>
  );
}

/**
 * Inside a `Form`, fills in whichever fields of a `DniForm` it has. If the card contradicts what
 * is there, nothing changes until the person has seen both, so two people's details never mix.
 */
export function DniPhoto() {
  const { values, setValues } = useFormikContext<DniForm>();
  const [step, setStep] = useState<Step>({ name: 'idle' });
  const input = useRef<HTMLInputElement>(null);
  // The person may go on typing while the photo is read.
  const latest = useRef(values);
  useEffect(() => {
    latest.current = values;
  }, [values]);

  const differencesFrom = (card: DniCard, form: DniForm) =>
    changesFromCard(card, form).filter(({ typed }) => typed !== '');

  function fill(card: DniCard) {
    const changes = changesFromCard(card, latest.current);
    const read = Object.fromEntries(changes.map((change) => [change.field, change.read]));
    void setValues({ ...latest.current, ...read });
    setStep({ name: 'filled', card });
  }

  async function read(file: File) {
    setStep({ name: 'reading' });
    const reading = await readDniPhoto(file);
    if (!reading.ok) setStep({ name: 'failed', message: reading.error });
    else if (differencesFrom(reading.value, latest.current).length === 0) fill(reading.value);
    else setStep({ name: 'asking', card: reading.value });
  }

  const isReading = step.name === 'reading';
  const isFilled = step.name === 'filled';
  const label = isFilled ? 'Usar otra foto' : 'Completar con foto del DNI';
  return (
    <div className={styles.photo}>
      <input
        ref={input}
        type="file"
        accept="image/*"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void read(file);
          // Otherwise picking the same file again would go unnoticed.
          target.value = '';
        }}
      />
      <Button
        variant={isFilled ? 'secondary' : 'primary'}
        icon={Camera}
        busy={isReading}
        onClick={() => input.current?.click()}
      >
        {isReading ? 'Leyendo el DNI...' : label}
      </Button>
      <div role="status" className={styles.status}>
        {isFilled ? (
          <Filled card={step.card} lacksCuil={!step.card.cuil && values.cuil !== undefined} />
        ) : (
          <p>Del lado del código de barras. La foto no sale de su teléfono o computadora.</p>
        )}
      </div>
      {step.name === 'failed' && <Notice tone="danger">{step.message}</Notice>}
      {step.name === 'asking' && (
        <DniDifferences
          differences={differencesFrom(step.card, values)}
          onAccept={() => fill(step.card)}
          onClose={() => setStep({ name: 'idle' })}
        />
      )}
    </div>
  );
}
