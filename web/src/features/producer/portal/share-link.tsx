import { whatsAppLink } from '@cobijo/domain/producers/whatsapp';
import { Download, MessageCircle } from 'lucide-react';
import { QRCodeCanvas } from 'qrcode.react';
import { useRef } from 'react';
import { Button, ButtonAnchor } from '@/ui/button';
import { CopyButton } from '@/ui/copy-button';
import { Cluster } from '@/ui/layout';
import styles from '@/shared/producers/producers.module.css';

/** Large enough to print, though it is shown small. */
const QR_PIXELS = 512;
const QUIET_ZONE = 4;

interface ShareLinkProps {
  /** What it leads to, as in "el enlace de Salud Plus". */
  subject: string;
  url: string;
  message: string;
  fileName: string;
}

export function ShareLink({ subject, url, message, fileName }: ShareLinkProps) {
  const canvas = useRef<HTMLCanvasElement>(null);
  function saveQr() {
    const href = canvas.current?.toDataURL('image/png');
    Object.assign(document.createElement('a'), { href, download: `${fileName}.png` }).click();
  }
  const look = { variant: 'ghost', size: 'sm' } as const;
  return (
    <div className={styles.share}>
      <QRCodeCanvas
        ref={canvas}
        value={url}
        size={QR_PIXELS}
        level="M"
        marginSize={QUIET_ZONE}
        style={{ width: '10rem', height: '10rem' }}
        aria-label={`Código QR de ${subject}`}
      />
      <p className={styles.address} translate="no">
        {url}
      </p>
      <Cluster gap={1} justify="center">
        <CopyButton text={url} label={`el enlace de ${subject}`} />
        <ButtonAnchor
          {...look}
          external
          href={whatsAppLink('', `${message} ${url}`)}
          icon={MessageCircle}
          aria-label={`WhatsApp: compartir el enlace de ${subject}`}
        >
          WhatsApp
        </ButtonAnchor>
        <Button
          {...look}
          icon={Download}
          aria-label={`Descargar el QR de ${subject}`}
          onClick={saveQr}
        >
          QR
        </Button>
      </Cluster>
    </div>
  );
}
