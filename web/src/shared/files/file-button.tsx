import { Download, Eye } from 'lucide-react';
import { downloadFile, viewFile } from '@/lib/files/download-file';
import { useAction } from '@/lib/use-action';
import { Button, type ButtonProps } from '@/ui/button';
import { errorMessage } from '@/ui/error-message';
import { toast } from '@/ui/toast';

const MODES = {
  download: { icon: Download, open: downloadFile },
  view: { icon: Eye, open: viewFile },
};

type FileButtonProps = ButtonProps & {
  /** From a topic's `downloads.ts`. The registry would bring the staff's downloads to customers. */
  route: string;
  mode: keyof typeof MODES;
};

/** A button and not a link, because a private file is fetched with the user's token. */
export function FileButton({ route, mode, ...props }: FileButtonProps) {
  const { icon, open } = MODES[mode];
  const { run, isRunning } = useAction(() =>
    open(route).catch((error: unknown) => toast(errorMessage(error), 'danger')),
  );
  return <Button icon={icon} busy={isRunning} onClick={() => run()} {...props} />;
}
