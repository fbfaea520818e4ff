import { QRCodeSVG } from 'qrcode.react';
import type { ComponentProps } from 'react';
import { paths } from '@/lib/paths';

/** The blank border, in modules, that the QR standard asks for. */
const QUIET_ZONE = 4;

type CardQrProps = { code: string } & Omit<ComponentProps<typeof QRCodeSVG>, 'value'>;

export const CardQr = ({ code, ...props }: CardQrProps) => (
  <QRCodeSVG
    value={window.location.origin + paths.verificationOf(code)}
    level="M"
    marginSize={QUIET_ZONE}
    {...props}
  />
);
