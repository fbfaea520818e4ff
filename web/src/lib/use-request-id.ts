import { useRef } from 'react';

/** The same values get the same request id, so a retry after a lost answer finds its record. */
export function useRequestId(): (values: unknown) => string {
  const last = useRef<{ content: string; requestId: string }>(null);
  return (values) => {
    const content = JSON.stringify(values);
    if (last.current?.content !== content)
      last.current = { content, requestId: crypto.randomUUID() };
    return last.current.requestId;
  };
}
