import type { Manifest, ManifestChunk } from 'vite';

/** Only the face that Spanish needs. The other loads when a name calls for it. */
export function fontPreload(manifest: Manifest) {
  const font = Object.values(manifest).find(({ file }) => file.includes('figtree-latin-wght'));
  if (!font) throw new Error('The build holds no Figtree file to preload');
  return `<link rel="preload" href="/${font.file}" as="font" type="font/woff2" crossorigin>`;
}

/** The chunks of a module that are not yet `seen`, each after those that it imports. */
function chunksOf(manifest: Manifest, name: string, seen = new Set<string>()): ManifestChunk[] {
  const chunk = manifest[name];
  if (!chunk) throw new Error(`The build holds no chunk for ${name}`);
  if (seen.has(name)) return [];
  seen.add(name);
  return [...(chunk.imports ?? []).flatMap((each) => chunksOf(manifest, each, seen)), chunk];
}

/** The scripts and styles of some modules, with those of all that they import. */
export function filesOf(manifest: Manifest, sources: string[]) {
  const seen = new Set<string>();
  const chunks = sources.flatMap((source) => chunksOf(manifest, source, seen));
  return chunks.flatMap(({ file, css = [] }) => [file, ...css]);
}

/** Links lazy modules' styles, so that their page never paints bare, and starts their downloads. */
export function moduleTags(manifest: Manifest, sources: string[]) {
  const linked = new Set<string>();
  chunksOf(manifest, 'index.html', linked);
  const chunks = sources.flatMap((source) => chunksOf(manifest, source, linked));
  return [
    ...chunks
      .flatMap(({ css }) => css ?? [])
      .map((file) => `<link rel="stylesheet" href="/${file}" crossorigin>`),
    ...chunks.map(({ file }) => `<link rel="modulepreload" href="/${file}" crossorigin>`),
  ].join('');
}

export const AFTER_POSTER = 'src/after-poster.ts';
const SCRIPT_TAGS = /<script type="module"[^>]*><\/script>|<link rel="modulepreload"[^>]*>/g;

/** On a page that opens with a poster, puts the scripts in a template for `after-poster` to release. */
export function holdScriptsForPoster(manifest: Manifest, html: string) {
  if (!/<img [^>]*fetchpriority="high"/i.test(html)) return html;
  const loader = chunksOf(manifest, AFTER_POSTER).map(
    ({ file }) => `<script type="module" crossorigin src="/${file}"></script>`,
  );
  const held = `<template id="scripts">${(html.match(SCRIPT_TAGS) ?? []).join('')}</template>`;
  return html.replace(SCRIPT_TAGS, '').replace('</head>', () => `${loader.join('')}${held}</head>`);
}
