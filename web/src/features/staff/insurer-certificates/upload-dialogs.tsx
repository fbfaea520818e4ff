import type { CertificateUpload } from '@cobijo/domain/insurer/insurer-certificates/records';
import { createContext, use, useState, type ReactNode } from 'react';
import { AssignDialog } from './assign-dialog';
import { RemoveDialog } from './remove-dialog';

interface Decision {
  kind: 'assign' | 'remove';
  upload: CertificateUpload;
}

const DecideContext = createContext<(decision: Decision) => void>(() => undefined);

export const useDecide = () => use(DecideContext);

/** Holds the dialogs above the lists, where a row can be pushed off its page by arriving files. */
export function Decisions({ children }: { children: ReactNode }) {
  const [decision, decide] = useState<Decision | null>(null);
  const Dialog = decision?.kind === 'assign' ? AssignDialog : RemoveDialog;
  return (
    <DecideContext value={decide}>
      {children}
      {decision && <Dialog upload={decision.upload} onClose={() => decide(null)} />}
    </DecideContext>
  );
}
