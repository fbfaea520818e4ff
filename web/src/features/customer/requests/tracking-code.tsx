import { CopyButton } from '@/ui/copy-button';
import styles from './requests.module.css';

export const TrackingCode = ({ code }: { code: string }) => (
  <div className={styles.code}>
    Código de seguimiento
    <strong>{code}</strong>
    <CopyButton text={code} label="el código de seguimiento" />
  </div>
);
