import type { AuditEvent } from './event';

type Merged<Topics> = Topics extends [infer First, ...infer Rest] ? First & Merged<Rest> : unknown;

/** Joins the topics' events. Spreading them would let one topic replace another's unnoticed. */
export function gatherEvents<Topics extends Record<string, AuditEvent>[]>(...topics: Topics) {
  const events = new Map<string, AuditEvent>();
  for (const [action, event] of topics.flatMap((topic) => Object.entries(topic))) {
    if (events.has(action)) throw new Error(`Two topics declare the audit event "${action}".`);
    events.set(action, event);
  }
  return Object.fromEntries(events) as Merged<Topics>;
}
