import type { CertificateUpload } from '@cobijo/domain/insurer/insurer-certificates/records';
import { createContext, use, useState, type ReactNode } from 'react';
import { AssignDialog } from './assign-dialog';
import { RemoveDialog } from './remove-dialog';

interface OpenDialog {
  kind: 'assign' | 'remove';
  upload: CertificateUpload;
}

const OpenDialogContext = createContext<(opened: OpenDialog) => void>(() => undefined);

export const useOpenUploadDialog = () => use(OpenDialogContext);

/** Holds the dialogs above the lists, where a row can be pushed off its page by arriving files. */
export function UploadDialogs({ children }: { children: ReactNode }) {
  const [opened, openDialog] = useState<OpenDialog | null>(null);
  const Dialog = opened?.kind === 'assign' ? AssignDialog : RemoveDialog;
  return (
    <OpenDialogContext value={openDialog}>
      {children}
      {opened && <Dialog upload={opened.upload} onClose={() => openDialog(null)} />}
    </OpenDialogContext>
  );
}
