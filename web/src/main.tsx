import { StrictMode } from 'react';
import { createRoot, hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App } from './app/app';
import { rememberArrival } from './app/remember-arrival';
import { PUBLIC_ROUTES } from './app/routes/public';
import { preloadScreens } from './lib/lazy-screen';

const root = document.getElementById('root');
if (!root) throw new Error('The page has no #root element');

rememberArrival();

const app = (
  <StrictMode>
    <BrowserRouter>
      <App />
    </BrowserRouter>
  </StrictMode>
);

if (root.hasChildNodes()) hydrateRoot(root, app);
else void preloadScreens(PUBLIC_ROUTES, location.pathname).then(() => createRoot(root).render(app));
