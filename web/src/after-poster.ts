// Stands in for the app's script on a page that opens with a poster. On a slow line the two would
// share the bandwidth, and the page can be read and its links followed without the script.
const poster = document.querySelector<HTMLImageElement>('img[fetchpriority="high"]');
const held = document.querySelector<HTMLTemplateElement>('template#scripts');

function release() {
  if (held) document.head.append(document.importNode(held.content, true));
}

if (!poster || poster.complete) release();
else for (const event of ['load', 'error']) poster.addEventListener(event, release, { once: true });

export {};
