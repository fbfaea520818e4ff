import { settings } from '@cobijo/domain/shared/settings';
import { renderToStaticMarkup } from 'react-dom/server';
import { prerender } from 'react-dom/static';
import { StaticRouter } from 'react-router-dom';
import { App } from './app/app';
import { PageHead } from './app/page-head';
import { PUBLIC_PAGES, type PublicPage } from './app/public-pages';
import { paths } from './lib/paths';

export { SITE_FILES } from './app/site-files';

const fileOf = (path: string) =>
  path === paths.home ? 'index.html' : `${decodeURIComponent(path)}.html`;

async function renderPage(page: PublicPage) {
  const { path, module, tag } = page;
  const { prelude } = await prerender(
    <StaticRouter location={path}>
      <App />
    </StaticRouter>,
    {
      // React would move a large Suspense boundary into place with an inline script.
      progressiveChunkSize: Infinity,
      onError(error) {
        throw error;
      },
    },
  );
  const head = renderToStaticMarkup(<PageHead {...page} />);
  const modules = module ? [module] : [];
  return { file: fileOf(path), head, modules, tag, body: await new Response(prelude).text() };
}

/** Runs at build time. The app's own document has no body: it depends on who is signed in. */
export async function renderDocuments() {
  const head = renderToStaticMarkup(
    <>
      <title>{settings.brand}</title>
      <meta name="robots" content="noindex" />
    </>,
  );
  const pages = await Promise.all(PUBLIC_PAGES.map(renderPage));
  const modules = ['app/routes/private-routes.tsx', 'app/routes/session-routes.tsx'];
  const shell = { head, modules, body: '' };
  return [
    ...pages,
    { file: 'app.html', ...shell },
    // Hosting gives this, with its status, for any address that firebase.json does not list.
    { file: '404.html', ...shell },
    // The saved account paints first here, so the session's code must not share its bandwidth.
    { file: fileOf(paths.account), head, modules: ['app/routes/private-routes.tsx'], body: '' },
    // A shell of its own, so that a check at a counter downloads nothing of the app.
    {
      file: fileOf(paths.verification),
      head,
      modules: ['features/public/verification/verification-page.tsx'],
      body: '',
    },
  ];
}
