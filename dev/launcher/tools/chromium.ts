import { LauncherError, step } from '../output';
import { installedCommand } from '../paths';
import { Child, node, type CommandLine } from '../process/children';
import { downloadsAllowed } from './downloads';
import { findOnPath, isExecutable } from './find-on-path';

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';
const APT_INSTALL = 'apt-get install -y --no-install-recommends';

async function findChromium(): Promise<string | undefined> {
  const onPath = findOnPath('chromium', 'chromium-browser', 'google-chrome');
  if (onPath) return onPath;
  const { chromium } = await import('@playwright/test');
  return [chromium.executablePath(), MAC_CHROME].find(isExecutable);
}

function installers(): CommandLine[] {
  const commands: CommandLine[] = [];
  if (downloadsAllowed()) {
    commands.push(node(installedCommand('playwright'), 'install', '--no-shell', 'chromium'));
  }
  if (process.getuid?.() === 0 && findOnPath('apt-get')) {
    commands.push([
      'sh',
      '-c',
      `apt-get update; ${APT_INSTALL} chromium chromium-headless-shell || ${APT_INSTALL} chromium`,
    ]);
  }
  return commands;
}

/** The path of a Chromium for the browser tests, installed first if need be. */
export async function ensureChromium(): Promise<string> {
  const configured = process.env.CHROMIUM_PATH;
  if (configured) {
    if (isExecutable(configured)) return configured;
    throw new LauncherError(
      `CHROMIUM_PATH names ${configured}, which is not a program: correct or unset it.`,
    );
  }
  const env = {
    ...process.env,
    DEBIAN_FRONTEND: 'noninteractive',
    PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT: '5000',
  };
  return (
    (await findChromium()) ??
    step('Installing Chromium', async () => {
      for (const command of installers()) {
        await new Child(command, { env }).exited;
        const installed = await findChromium();
        if (installed) return installed;
      }
      throw new LauncherError(
        'The browser tests need Chromium: install it, or point CHROMIUM_PATH at Chromium or Chrome.',
      );
    })
  );
}

/** The same engine without a PDF viewer, which opens a window in half the time. */
export const findHeadlessShell = () =>
  process.env.CHROMIUM_PATH ? undefined : findOnPath('chromium-headless-shell');
