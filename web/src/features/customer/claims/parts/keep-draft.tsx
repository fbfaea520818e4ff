import { useEffect } from 'react';
import { privateDrafts } from '@/lib/memory-drafts';

/** Keeps what a form holds in memory, under `name`. With null, there is nothing worth keeping. */
export function KeepDraft({ name, values }: { name: string; values: object | null }) {
  // By content, so that drawing the form again does not bring back a draft that was just sent.
  const json = values && JSON.stringify(values);
  useEffect(() => {
    if (json) privateDrafts.keep(name, JSON.parse(json));
    else privateDrafts.drop(name);
  }, [name, json]);
  return null;
}
