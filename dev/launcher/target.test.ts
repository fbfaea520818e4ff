import { settings } from '@cobijo/domain/shared/settings';
import { expect, test } from 'vitest';
import { targetEnvironment } from './target';

test('a command acts only on the project that the settings describe', async () => {
  const { projectId } = settings.firebase;
  expect(await targetEnvironment(projectId)).toMatchObject({ GCLOUD_PROJECT: projectId });
  await expect(targetEnvironment('otro-proyecto')).rejects.toThrow('settings of otro-proyecto');
});
