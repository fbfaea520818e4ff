import type { OperationResult } from '@cobijo/domain/registry/operations';
import { useState } from 'react';
import { callOperation } from '@/lib/call-operation';
import { useAction } from '@/lib/use-action';

/** A member's health facts, fetched when `open.run` is called. Each call is an audited reading. */
export function useHealthFile(memberId: string) {
  const [file, setFile] = useState<OperationResult<'readHealthFile'> | null>(null);
  const open = useAction(async () => setFile(await callOperation('readHealthFile', { memberId })));
  return { file, open };
}
