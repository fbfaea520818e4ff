import { Pause, Play } from 'lucide-react';
import { useRef, useState, useSyncExternalStore } from 'react';
import { IconButton } from '../button';
import styles from './looping-video.module.css';
import { useReducedMotion } from './use-reduced-motion';

export interface LoopingVideoProps {
  video: string;
  poster: string;
  pause: string;
  play: string;
}

function watchLoad(onLoad: () => void) {
  window.addEventListener('load', onLoad);
  return () => window.removeEventListener('load', onLoad);
}

function canAffordVideo() {
  const { connection } = navigator as { connection?: { saveData?: boolean } };
  return document.readyState === 'complete' && !connection?.saveData;
}

function Loop({ video, pause, play }: LoopingVideoProps) {
  const ref = useRef<HTMLVideoElement>(null);
  const [isPlaying, setPlaying] = useState(false);
  const [hasFailed, setFailed] = useState(false);
  if (hasFailed) return null;

  function toggle() {
    if (isPlaying) ref.current?.pause();
    else ref.current?.play().catch(() => setPlaying(false));
  }

  return (
    <>
      <video
        ref={ref}
        src={video}
        autoPlay
        muted
        loop
        playsInline
        aria-hidden
        onPlay={() => setPlaying(true)}
        onPause={() => setPlaying(false)}
        onError={() => setFailed(true)}
      />
      <IconButton
        variant="light"
        icon={isPlaying ? Pause : Play}
        label={isPlaying ? pause : play}
        className={styles.control}
        onClick={toggle}
      />
    </>
  );
}

/** A decorative loop over its poster, fetched only once the page has loaded. */
export function LoopingVideo(props: LoopingVideoProps) {
  const keepsStill = useReducedMotion();
  const isAffordable = useSyncExternalStore(watchLoad, canAffordVideo, () => false);
  return (
    <div className={styles.film}>
      <img src={props.poster} alt="" width={720} height={800} fetchPriority="high" />
      {isAffordable && !keepsStill && <Loop {...props} />}
    </div>
  );
}
