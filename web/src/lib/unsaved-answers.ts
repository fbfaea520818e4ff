// Health answers that are not yet signed. They stay in memory and never in browser storage, so
// they outlast the Back button but not the page, and the browser warns before that goes.

const kept = new Map<string, unknown>();

const warn = (event: BeforeUnloadEvent) => event.preventDefault();

export const hasUnsavedAnswers = () => kept.size > 0;

export const readUnsavedAnswers = (key: string) => kept.get(key);

export function keepUnsavedAnswers(key: string, value: unknown) {
  kept.set(key, value);
  window.addEventListener('beforeunload', warn);
}

export function forgetUnsavedAnswers() {
  kept.clear();
  window.removeEventListener('beforeunload', warn);
}
