import react from '@vitejs/plugin-react';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const SERVED_BY_FUNCTIONS = ['/files', '/prices.json', '/api', '/webhooks'];
const hosting = process.env.COBIJO_HOSTING_URL;
const fromHere = (path: string) => fileURLToPath(new URL(path, import.meta.url));

export default defineConfig({
  plugins: [react()],
  resolve: { alias: { '@': fromHere('src'), re2js: fromHere('scripts/no-re2js.ts') } },
  // Defined even when unset, so that a production build can drop the code that tests it.
  define: {
    'import.meta.env.VITE_LOCAL_STACK': JSON.stringify(process.env.VITE_LOCAL_STACK ?? ''),
    'import.meta.env.VITE_APP_CHECK': JSON.stringify(process.env.VITE_APP_CHECK ?? ''),
  },
  // Nothing becomes a data: URL, which a strict Content-Security-Policy would refuse.
  build: { assetsInlineLimit: 0, reportCompressedSize: false, modulePreload: { polyfill: false } },
  // So that the statement's worker fetches the spreadsheet library only for a spreadsheet.
  worker: { format: 'es' },
  server: {
    proxy: hosting
      ? Object.fromEntries(
          SERVED_BY_FUNCTIONS.map((path) => [path, { target: hosting, changeOrigin: true }]),
        )
      : undefined,
  },
});
