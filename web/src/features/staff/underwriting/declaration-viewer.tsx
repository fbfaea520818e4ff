import { useEffect, useState } from 'react';
import { fetchFile } from '@/lib/files/download-file';
import { errorMessage } from '@/ui/error-message';
import { Notice } from '@/ui/notice';
import { Loading } from '@/ui/states';
import styles from './entries.module.css';

/** Shows a declaration in the page. Fetching it is an audited reading. */
export function DeclarationViewer({ route }: { route: string }) {
  const [shown, setShown] = useState<{ url: string } | { error: string } | null>(null);
  useEffect(() => {
    const loading = fetchFile(route).then((file) => URL.createObjectURL(file));
    loading.then(
      (url) => setShown({ url }),
      (error: unknown) => setShown({ error: errorMessage(error) }),
    );
    return () =>
      void loading.then(
        (url) => URL.revokeObjectURL(url),
        () => undefined,
      );
  }, [route]);
  if (!shown) return <Loading label="Abriendo la declaración..." />;
  if ('error' in shown)
    return (
      <Notice tone="danger" title="No pudimos mostrar la declaración">
        {shown.error}
      </Notice>
    );
  return (
    <iframe
      className={styles.document}
      title="Declaración jurada"
      src={`${shown.url}#navpanes=0&view=FitH`}
    />
  );
}
