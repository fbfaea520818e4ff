// What was typed in a form, kept for this tab only. Storage can be full or blocked; the form then
// works as usual and only forgets on a reload.
import { privateDrafts } from './memory-drafts';

const PREFIX = 'draft:';

function attempt<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

/** The kept value of each field of `blank`, or else its value there. */
export function readDraft<Field extends string>(name: string, blank: Record<Field, string>) {
  const kept = attempt(
    () =>
      JSON.parse(sessionStorage.getItem(PREFIX + name) ?? '{}') as Record<Field, unknown> | null,
  );
  const values = { ...blank };
  for (const field in values) {
    const value = kept?.[field];
    if (typeof value === 'string') values[field] = value;
  }
  return values;
}

export function keepDraft(name: string, values: Record<string, string>) {
  attempt(() => sessionStorage.setItem(PREFIX + name, JSON.stringify(values)));
}

export function dropDraft(name: string) {
  attempt(() => sessionStorage.removeItem(PREFIX + name));
}

export function dropAllDrafts() {
  privateDrafts.dropAll();
  for (const key of attempt(() => Object.keys(sessionStorage)) ?? []) {
    if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  }
}
