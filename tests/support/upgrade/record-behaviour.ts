// Part of freezing a release, once its data is in tests/fixtures/releases. See docs/data.md.
import { copyFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { fromRoot } from '@cobijo/dev/launcher/paths';
import { version } from '../../../package.json';
import { behaviourPath } from '../frozen-files';
import { stageOfRelease } from '../releases';
import { removeProject } from '../stages';
import { factsOf } from './facts';
import { useStatement } from './use-statement';

const write = (name: string, value: unknown) =>
  writeFileSync(behaviourPath(version, name), `${JSON.stringify(value, null, 1)}\n`);

const stage = await stageOfRelease(version);
const used = await useStatement(stage);
const facts = await factsOf(stage, used.statement);
await removeProject(stage);

mkdirSync(behaviourPath(version), { recursive: true });
copyFileSync(fromRoot('settings.json'), behaviourPath(version, 'settings.json'));
write('used-statement.json', used);
write('facts.json', facts);
