// These read only the summaries on the member, so the account loads none of the claims' code.
import { claimStatusOn } from '@cobijo/domain/people/members/claim-summary';
import { formatDay } from '@cobijo/domain/shared/calendar/format';
import { ChevronRight, HeartPulse } from 'lucide-react';
import { Link } from 'react-router-dom';
import { paths } from '@/lib/paths';
import { useMember } from '@/lib/session/session';
import { useToday } from '@/lib/use-today';
import { ButtonLink } from '@/ui/button';
import { Notice } from '@/ui/notice';
import styles from './cover-links.module.css';

/** For anyone who was ever covered, since an event of those days can still be reported. */
export function ClaimsLink() {
  const { terms, claims = [] } = useMember();
  if (terms.length === 0 && claims.length === 0) return null;
  const open = claims.filter(({ isOpen }) => isOpen).length;
  const [title, text] =
    claims.length === 0
      ? ['Denunciar un siniestro', 'Una internación, una operación, una fractura o un diagnóstico']
      : [
          'Mis siniestros',
          `${open === 0 ? 'Ninguno' : open} en curso. También puede denunciar otro`,
        ];
  return (
    <div>
      <Link to={paths.claims} className={styles.link}>
        <HeartPulse size={24} />
        <span>
          <strong>{title}</strong> {text}
        </span>
        <ChevronRight size={20} />
      </Link>
    </div>
  );
}

export function ProofWantedNotices() {
  const today = useToday();
  return useMember()
    .claims?.filter((claim) => claimStatusOn(claim, today) === 'awaiting-proof')
    .map(({ id, number, decisionDue }) => (
      <Notice
        key={id}
        tone="warning"
        title="Necesitamos más documentación"
        action={
          <ButtonLink to={paths.claim(id)} size="sm">
            Ver qué falta
          </ButtonLink>
        }
      >
        Es para el siniestro {number}, que decidimos a más tardar el {formatDay(decisionDue)}.
      </Notice>
    ));
}
