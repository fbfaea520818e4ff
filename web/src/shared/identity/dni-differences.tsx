import type { DniField, FormChange } from '@cobijo/domain/people/dni/form-changes';
import { GENDER_NAMES, type Gender } from '@cobijo/domain/people/members/records';
import { readDay } from '@cobijo/domain/shared/calendar/days';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { Button } from '@/ui/button';
import { Dialog } from '@/ui/dialog';
import styles from './dni-photo.module.css';

const LABELS: Record<DniField, string> = {
  firstName: 'Nombre',
  lastName: 'Apellido',
  dni: 'DNI',
  cuil: 'CUIL',
  birthDate: 'Nacimiento',
  gender: 'Género',
};

function shown(field: DniField, value: string) {
  if (value === '') return 'No figura, y el anterior es de otro DNI';
  if (field === 'gender') return GENDER_NAMES[value as Gender];
  return field === 'birthDate' && readDay(value).ok ? formatDay(value) : value;
}

interface DniDifferencesProps {
  differences: FormChange[];
  onAccept: () => void;
  onClose: () => void;
}

export const DniDifferences = ({ differences, onAccept, onClose }: DniDifferencesProps) => (
  <Dialog
    title="El DNI tiene otros datos"
    onClose={onClose}
    actions={
      <>
        <Button variant="secondary" onClick={onClose}>
          Dejar lo que escribí
        </Button>
        <Button onClick={onAccept}>Usar los del DNI</Button>
      </>
    }
  >
    <table className={styles.differences}>
      <thead>
        <tr>
          <th scope="col">Dato</th>
          <th scope="col">Ahora dice</th>
          <th scope="col">En el DNI</th>
        </tr>
      </thead>
      <tbody>
        {differences.map(({ field, typed, read }) => (
          <tr key={field}>
            <th scope="row">{LABELS[field]}</th>
            <td>{shown(field, typed)}</td>
            <td>{shown(field, read)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </Dialog>
);
