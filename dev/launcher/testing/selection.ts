import { existsSync } from 'node:fs';
import { relative, resolve } from 'node:path';
import { LauncherError } from '../output';
import { fromRoot, ROOT } from '../paths';
import { listFiles } from '../stack/files';

const USUAL_LAYERS = ['static', 'unit', 'rules', 'integration', 'e2e'] as const;
const LAYERS = [...USUAL_LAYERS, 'slow'] as const;
export type Layer = (typeof LAYERS)[number];

export interface Selection {
  /** The layers to run, each with the paths it is narrowed to. No paths means the whole layer. */
  layers: Map<Layer, string[]>;
  runnerFlags: string[];
  rebuild: boolean;
}

/** Playwright accepts `file:line`. */
const withoutLine = (path: string) => path.replace(/(:\d+)+$/, '');

function layerOf(path: string): Layer | undefined {
  const [top, folder] = path.split('/');
  if (top === 'tests') return LAYERS.find((layer) => layer === folder);
  return ['domain', 'functions', 'web', 'dev'].includes(top ?? '') ? 'unit' : undefined;
}

/** Reads `[layer | path]... [runner flags]`, with paths relative to `cwd`. */
export function parseSelection(args: string[], cwd: string): Selection {
  const rest = args.filter((arg) => arg !== '--no-rebuild');
  const firstFlag = rest.findIndex((arg) => arg.startsWith('-'));
  const targets = firstFlag === -1 ? rest : rest.slice(0, firstFlag);
  const runnerFlags = rest.slice(targets.length);
  if (targets.length === 0 && runnerFlags.length > 0) {
    throw new LauncherError(
      `Usage: npm test -- [${USUAL_LAYERS.join(' | ')} | PATH]... [runner flags]`,
    );
  }

  const layers = new Map<Layer, string[]>();
  for (const target of targets.length > 0 ? targets : USUAL_LAYERS) {
    const named = LAYERS.find((layer) => layer === target);
    const path = relative(ROOT, resolve(cwd, target));
    const layer = named ?? (existsSync(fromRoot(withoutLine(path))) ? layerOf(path) : undefined);
    if (!layer) {
      throw new LauncherError(
        `"${target}" is neither a layer (${USUAL_LAYERS.join(', ')}) nor a path with tests.`,
      );
    }
    const paths = layers.get(layer);
    const isWhole = named !== undefined || paths?.length === 0;
    layers.set(layer, isWhole ? [] : [...(paths ?? []), path]);
  }
  return { layers, runnerFlags, rebuild: rest.length === args.length };
}

/** The selected files of a layer in `tests` whose names have an ending. */
export function selectedFiles({ layers }: Selection, layer: Layer, ending: string): string[] {
  const paths = layers.get(layer);
  if (!paths) return [];
  const files = (paths.length > 0 ? paths : [`tests/${layer}`]).flatMap((path) =>
    listFiles(fromRoot(withoutLine(path))),
  );
  return [...new Set(files)].filter((file) => file.endsWith(ending));
}

/** Playwright's flags for listing tests, picking a few, or running one at a time. */
const ONE_WORKER_FLAGS =
  /(^| )(--list|-g|--grep|--last-failed|--debug|(--workers|-j)[ =]1)([ =]|$)/;

/** A second stack takes longer to start than a few browser tests take to run. */
export const needsSecondStack = (selection: Selection) =>
  selectedFiles(selection, 'e2e', '.spec.ts').length > 1 &&
  !ONE_WORKER_FLAGS.test(selection.runnerFlags.join(' '));
