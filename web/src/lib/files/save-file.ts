/** Long enough for a tab to be reloaded, or saved from. */
const KEEP_URL_MS = 10 * 60_000;

export function urlOf(file: File) {
  const url = URL.createObjectURL(file);
  setTimeout(() => URL.revokeObjectURL(url), KEEP_URL_MS);
  return url;
}

export function saveFile(file: File) {
  Object.assign(document.createElement('a'), { href: urlOf(file), download: file.name }).click();
}
