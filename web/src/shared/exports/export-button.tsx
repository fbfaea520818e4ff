import { Download } from 'lucide-react';
import { useAction } from '@/lib/use-action';
import { Button, type ButtonProps } from '@/ui/button';
import { errorMessage } from '@/ui/error-message';
import { toast } from '@/ui/toast';
import type { ExportRequest } from './start-export';
import { useExport } from './use-export';

/** Downloads a small table at once, and follows the job of a large one. */
export function ExportButton({ request, ...props }: ButtonProps & { request: ExportRequest }) {
  const { start, jobDialog } = useExport();
  const { run, isRunning } = useAction(() =>
    start(request).catch((error: unknown) => toast(errorMessage(error), 'danger')),
  );
  return (
    <>
      <Button icon={Download} busy={isRunning} onClick={() => run()} {...props} />
      {jobDialog}
    </>
  );
}
