import type { InsuredCardData } from '@cobijo/domain/cover/verification/insured-cards';
import { formatVerificationCode } from '@cobijo/domain/cover/verification/verification';
import { useId } from 'react';
import { paths } from '@/lib/paths';
import { Badge } from '@/ui/badge';
import { Card } from '@/ui/card';
import { DescriptionList } from '@/ui/description-list';
import { Cluster, Muted } from '@/ui/layout';
import { Logo } from '@/ui/logo';
import { factsOn } from './card-facts';
import { CardQr } from './card-qr';
import styles from './insured-card.module.css';

interface InsuredCardProps {
  card: InsuredCardData;
  /** A copy so old that the cover may have changed. The card then leaves the answer to its QR. */
  isOutdated?: boolean;
}

/** One person's card. It reads no session and no network, so it can be drawn offline. */
export function InsuredCard({ card, isOutdated = false }: InsuredCardProps) {
  const { name, code } = card;
  const isCovered = card.isCovered && !isOutdated;
  const nameId = useId();
  return (
    <article aria-labelledby={nameId} className={styles.frame}>
      <Card tone={isCovered ? 'brand' : 'plain'} className={styles.card}>
        <Cluster justify="between" gap={2}>
          <Logo tone={isCovered ? 'light' : undefined} />
          {isOutdated ? (
            <Badge tone="warning">Sin confirmar</Badge>
          ) : (
            <Badge tone={isCovered ? 'success' : 'danger'}>
              {isCovered ? 'Con cobertura' : 'Sin cobertura'}
            </Badge>
          )}
        </Cluster>
        <h2 id={nameId} className={styles.name}>
          {name}
        </h2>
        <DescriptionList layout="grid" items={factsOn(card)} />
        <div className={styles.pass}>
          {code ? (
            <>
              <CardQr code={code} aria-label={`Código QR para verificar la cobertura de ${name}`} />
              <p translate="no" className={styles.code}>
                <span className="visually-hidden">Código de verificación: </span>
                {formatVerificationCode(code)}
              </p>
            </>
          ) : (
            <p role="status" className={styles.waiting}>
              Estamos preparando el QR. Hace falta conexión solo esta vez.
            </p>
          )}
        </div>
        <Muted small className={styles.hint}>
          {isCovered || isOutdated ? (
            <>
              Se verifica con el QR, o con el código en{' '}
              <strong>{window.location.host + paths.verification}</strong>
            </>
          ) : (
            'Hoy no tiene cobertura, y eso es lo que va a ver quien escanee el QR.'
          )}
        </Muted>
      </Card>
    </article>
  );
}
