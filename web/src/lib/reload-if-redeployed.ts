async function isRedeployed() {
  const entry = document.querySelector('script[src^="/assets/index-"]')?.getAttribute('src');
  const response = await fetch(window.location.href, { cache: 'no-store' });
  return response.ok && !(await response.text()).includes(entry ?? '');
}

/**
 * For a chunk that failed to load. A deploy removes the old chunks, and then only a reload helps.
 * Any other failure is passed on, so this cannot loop.
 */
export async function reloadIfRedeployed(failure: unknown): Promise<never> {
  if (!(await isRedeployed().catch(() => false))) throw failure;
  window.location.reload();
  return new Promise(() => undefined);
}
