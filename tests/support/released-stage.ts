import { collections } from '@cobijo/domain/registry/collections';
import { recordsIn } from './records';
import { openRelease } from './releases';
import { privateStage } from './stages';

/** A private stage with a release's frozen data, on the day that it was frozen. */
export async function releasedStage(release: string) {
  const stage = privateStage();
  await openRelease(stage, release);
  const members = await recordsIn(stage, collections.members);
  const days = members.map(({ membership }) => membership.judgedOn);
  return stage.on(days.sort().at(-1)!);
}
