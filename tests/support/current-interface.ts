import { fileRoutes } from '@cobijo/domain/registry/downloads';
import { operationSchemas } from '@cobijo/domain/registry/operations';
import manifest from '../../package.json';
import settings from '../../settings.json';
import { paths, telemedicinePaths } from '../../web/src/lib/paths';
import { describeInterface } from './release-interface';

export const currentInterface = () =>
  describeInterface({
    operations: operationSchemas,
    downloads: Object.values(fileRoutes),
    pages: [...Object.values(paths), ...Object.values(telemedicinePaths)],
    commands: Object.keys(manifest.scripts),
    settings,
  });
