const GIVE_UP_MS = 15_000;

/**
 * Opens another site in this tab. It stays pending while the page is leaving, so that its button
 * stays busy, and settles if Back restores the page or the visitor stops the navigation.
 */
export function leaveSiteFor(url: string): Promise<void> {
  window.location.assign(url);
  return new Promise((resolve) => {
    window.addEventListener('pageshow', () => resolve(), { once: true });
    setTimeout(resolve, GIVE_UP_MS);
  });
}
