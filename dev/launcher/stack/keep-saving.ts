export const MINUTES_BETWEEN_SAVES = 2;

/**
 * Saves every few minutes, and never twice at once. A failure is told, and the next save tries
 * again. The function returned stops that, and makes the last save.
 */
export function keepSaving(save: () => Promise<void>, onFailure: (error: unknown) => void) {
  let saving: Promise<void> | undefined;
  const timer = setInterval(() => {
    saving ??= save()
      .catch(onFailure)
      .finally(() => (saving = undefined));
  }, MINUTES_BETWEEN_SAVES * 60_000);
  return async () => {
    clearInterval(timer);
    await saving;
    await save();
  };
}
