// Part of the lint. It reads the whole tree at once, which a rule that sees one file cannot.
// Linters' own rules find cycles of files only, and would pass two folders that import each other.
import { describeCycle, findCycles } from './import-cycles';
import { readImportGraph } from './import-graph';

const SOURCE_FOLDERS = ['domain/src', 'functions/src', 'web/src'];

const cycles = findCycles(readImportGraph(process.cwd(), SOURCE_FOLDERS));
for (const cycle of cycles) console.error(describeCycle(cycle));
process.exitCode = cycles.length > 0 ? 1 : 0;
