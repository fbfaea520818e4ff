import { useMember } from '@/lib/session/session';
import { greetingOf, hasDied } from '@/shared/cover/greeting';
import { Muted } from '@/ui/layout';
import styles from './home.module.css';

export function AccountHeading() {
  const member = useMember();
  return (
    <div className={styles.heading}>
      <h1>{greetingOf(member)}</h1>
      <Muted small>
        {hasDied(member)
          ? 'Aquí puede consultar los pagos y los documentos de la póliza.'
          : 'Le damos la bienvenida a su cuenta.'}
      </Muted>
    </div>
  );
}
