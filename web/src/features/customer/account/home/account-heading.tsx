import { useCarer, useMember } from '@/lib/session/session';
import { greetingOf, hasDied } from '@/shared/cover/greeting';
import { Muted } from '@/ui/layout';
import styles from './home.module.css';

export function AccountHeading() {
  const member = useMember();
  const isForCarer = useCarer() !== null;
  const welcome = isForCarer ? 'Usted la administra.' : 'Le damos la bienvenida a su cuenta.';
  return (
    <div className={styles.heading}>
      <h1>{greetingOf(member, isForCarer)}</h1>
      <Muted small>
        {hasDied(member)
          ? 'Aquí puede consultar los pagos y los documentos de la póliza.'
          : welcome}
      </Muted>
    </div>
  );
}
