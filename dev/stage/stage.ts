import { randomUUID } from 'node:crypto';
import type { OperationName, OperationResult } from '@cobijo/domain/registry/operations';
import { dayOf, daysBetween, type Day } from '@cobijo/domain/shared/calendar/days';
import type { Path } from '@cobijo/domain/shared/storage/collection';
import { runOperation } from '@cobijo/functions/entry/run-operation';
import type { Caller, Context } from '@cobijo/functions/platform/context';
import type { Services } from '@cobijo/functions/platform/services';
import { read } from '@cobijo/functions/platform/store';

const DAY_MS = 86_400_000;

/** Runs the real operations in this process, on the emulators, on a day of the caller's choosing. */
export class Stage {
  constructor(
    readonly services: Services,
    public today: Day = dayOf(new Date()),
  ) {
    if (!services.sandboxUrl) throw new Error('A stage runs only on the local emulators');
  }

  /** Later calls happen on this day. */
  on(day: Day): this {
    this.today = day;
    return this;
  }

  context(caller: Caller, overrides: Partial<Context> = {}): Context {
    const { today } = this;
    // Records of a past day get that day's time too. Nothing is ever stamped in the future.
    const daysBack = Math.max(0, daysBetween(today, dayOf(new Date())));
    const now = () => new Date(Date.now() - daysBack * DAY_MS);
    return { ...this.services, caller, address: randomUUID(), today, now, ...overrides };
  }

  call<Name extends OperationName>(
    caller: Caller,
    name: Name,
    input: unknown = {},
    holderId?: string,
  ): Promise<OperationResult<Name>> {
    return runOperation(this.context(caller), name, input, holderId);
  }

  async get<Doc>(path: Path<Doc>): Promise<Doc> {
    const record = await read(this.services, path);
    if (!record) throw new Error(`Nothing at ${path}`);
    return record;
  }
}
