import { Stack } from '@/ui/layout';
import { Pager } from '@/ui/pager';
import styles from './reconciliation.module.css';
import { useLocalPage } from './use-local-page';

const LINES_PER_PAGE = 10;

/** Lines of the file that need attention, each with its cause. */
export function LineList({ lines }: { lines: { line: number; cause: string; text: string }[] }) {
  const page = useLocalPage(lines, LINES_PER_PAGE);
  return (
    <Stack gap={3}>
      <Stack as="ul" gap={2} className={styles.lines}>
        {page.rows.map(({ line, cause, text }, at) => (
          <li key={at}>
            <strong>Línea {line}:</strong> {cause} <small>{text}</small>
          </li>
        ))}
      </Stack>
      <Pager page={page} />
    </Stack>
  );
}
