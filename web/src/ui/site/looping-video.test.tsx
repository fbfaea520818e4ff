import { expect, test, vi } from 'vitest';
import { show } from '@/lib/testing/show';
import { LoopingVideo } from './looping-video';

test.each([
  { saveData: false, videos: 1 },
  { saveData: true, videos: 0 },
])(
  'a visitor with saveData $saveData gets the poster and $videos videos',
  ({ saveData, videos }) => {
    vi.stubGlobal('navigator', { connection: { saveData } });
    const { container } = show(
      <LoopingVideo video="a.mp4" poster="a.webp" pause="Pausar" play="Ver" />,
    );
    // Both are decorative, so neither has a role.
    expect(container.querySelectorAll('img[src="a.webp"]')).toHaveLength(1);
    expect(container.querySelectorAll('video')).toHaveLength(videos);
  },
);
