import { defineConfig } from '@playwright/test';
import config from '../../playwright.config';

/** For the browser tests that need a freshly loaded demo, which `npm test` does not have. */
export default defineConfig({ ...config, testDir: '.', projects: [{ testMatch: '*.spec.ts' }] });
