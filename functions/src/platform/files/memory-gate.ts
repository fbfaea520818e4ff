import { Refusal } from '@cobijo/domain/shared/refusal';
import { Semaphore, withTimeout } from 'async-mutex';

/** Within the 60 s after which Hosting gives up on a request. */
const MAX_WAIT_SECONDS = 45;

const BUSY = 'Estamos procesando muchos archivos a la vez. Espere un minuto y vuelva a intentar.';

/**
 * Shares `room` among the requests of one instance. Work that does not fit waits its turn, and is
 * refused if that takes too long. Never enter a gate from inside itself.
 */
export function memoryGate(room: number, maxWaitMs = MAX_WAIT_SECONDS * 1000) {
  const gate = withTimeout(new Semaphore(room), maxWaitMs, new Refusal('unavailable', BUSY));
  return <Result>(size: number, work: () => Promise<Result>): Promise<Result> =>
    gate.runExclusive(work, Math.min(Math.max(size, 1), room));
}

/** In kilobytes, because the semaphore steps through every free unit each time one is released. */
const fileGate = memoryGate(20 * 1024);

/** Moving a file costs about three times its size, until it is collected. */
export const withRoomForFile = <Result>(bytes: number, work: () => Promise<Result>) =>
  fileGate(Math.ceil(bytes / 1024), work);

const buildGate = memoryGate(1);

/** For a download that is put together in memory, such as a ZIP. It may read files meanwhile. */
export const oneBuildAtATime = <Result>(build: () => Promise<Result>) => buildGate(1, build);
