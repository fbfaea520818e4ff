import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Instant } from '@cobijo/domain/shared/calendar/days';

export interface InboxMessage {
  to: string;
  subject: string;
  text: string;
  html: string;
}

export interface Received extends InboxMessage {
  id: string;
  from: string;
  receivedAt: Instant;
}

/** A kill can leave half a line, which is dropped. */
function readLine(line: string): Received[] {
  try {
    return [JSON.parse(line) as Received];
  } catch {
    return [];
  }
}

/** Every accepted message, oldest first. Its file is only appended to, since it grows large. */
export class Inbox {
  private readonly messages: Received[];
  private readonly file: string | undefined;

  constructor(folder: string | undefined) {
    if (folder) mkdirSync(folder, { recursive: true });
    this.file = folder && join(folder, 'inbox.jsonl');
    const saved = this.file && existsSync(this.file) ? readFileSync(this.file, 'utf8') : '';
    this.messages = saved.split('\n').flatMap(readLine);
  }

  add(message: Received): void {
    this.messages.push(message);
    if (this.file) appendFileSync(this.file, `\n${JSON.stringify(message)}`);
  }

  find(id: string): Received | undefined {
    return this.messages.find((message) => message.id === id);
  }

  /** Those whose address holds the text, ignoring case. */
  addressedTo(text: string): Received[] {
    return this.messages.filter(({ to }) => to.toLowerCase().includes(text.toLowerCase()));
  }
}
