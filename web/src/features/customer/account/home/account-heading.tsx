import { fullName } from '@cobijo/domain/people/members/records';
import { useMember } from '@/lib/session/session';
import { Muted } from '@/ui/layout';
import styles from './home.module.css';

export function AccountHeading() {
  const member = useMember();
  // Whoever reads the account of someone who died is not that person.
  const hasDied = member.membership.term?.ending?.reason === 'death';
  return (
    <div className={styles.heading}>
      <h1>{hasDied ? `Cuenta de ${fullName(member)}` : `Hola, ${member.firstName}`}</h1>
      <Muted small>
        {hasDied
          ? 'Aquí puede consultar los pagos y los documentos de la póliza.'
          : 'Le damos la bienvenida a su cuenta.'}
      </Muted>
    </div>
  );
}
