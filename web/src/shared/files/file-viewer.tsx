import { useEffect, useState } from 'react';
import { fetchFile } from '@/lib/files/download-file';
import { errorMessage } from '@/ui/error-message';
import { Notice } from '@/ui/notice';
import { Loading } from '@/ui/states';
import styles from './file-viewer.module.css';

type Shown = { url: string; type: string } | { error: string };

/** Shows a PDF or a photo in the page. Fetching a health file is an audited reading. */
export function FileViewer({ route, title }: { route: string; title: string }) {
  const [shown, setShown] = useState<Shown | null>(null);
  useEffect(() => {
    const loading = fetchFile(route).then((file) => ({
      url: URL.createObjectURL(file),
      type: file.type,
    }));
    loading.then(setShown, (error: unknown) => setShown({ error: errorMessage(error) }));
    return () =>
      void loading.then(
        ({ url }) => URL.revokeObjectURL(url),
        () => undefined,
      );
  }, [route]);
  if (!shown) return <Loading label="Abriendo el documento..." />;
  if ('error' in shown)
    return (
      <Notice tone="danger" title="No pudimos mostrar el documento">
        {shown.error}
      </Notice>
    );
  if (shown.type.startsWith('image/'))
    return <img className={styles.photo} src={shown.url} alt={title} />;
  return (
    <iframe className={styles.document} title={title} src={`${shown.url}#navpanes=0&view=FitH`} />
  );
}
