import { spawn, type ChildProcessWithoutNullStreams } from 'node:child_process';
import { createInterface } from 'node:readline';
import { quote } from '../engine/params';

/** So much output without being asked anything is no longer a message. */
const MOST_BYTES_UNASKED = 4_000_000;
const KEPT_CHARACTERS = 10_000;
const QUOTED_CHARACTERS = 200;

export type Message = Readonly<Record<string, unknown>>;

/** Its text comes from outside, and must not steer the terminal. */
export function shown(text: string): string {
  const start = text.trim().slice(0, QUOTED_CHARACTERS);
  return quote(start.replace(/\p{Cc}+/gu, ' '));
}

/** Of what a program wrote as it stopped, the last line that names an error, and not the trace after it. */
function causeIn(text: string): string {
  const lines = text.trim().split('\n');
  return lines.findLast((line) => /^\S.*(error|exception|panic)|^error/i.test(line)) ?? lines[lines.length - 1];
}

/** Another program, which speaks one JSON object a line. Whatever it does, no wait for it is longer than `timeoutMs`. */
export class BotProcess {
  private readonly child: ChildProcessWithoutNullStreams;
  private readonly timeoutMs: number;
  private readonly unread: Message[] = [];
  private fault: string | null = null;
  private bytesUnasked = 0;
  private onNews = (): void => undefined;

  constructor(command: string, timeoutMs: number) {
    this.timeoutMs = timeoutMs;
    // In a process group of its own, so that whatever the shell starts can be ended with it.
    this.child = spawn(command, { shell: true, detached: process.platform !== 'win32' });
    const { stdin, stdout, stderr } = this.child;
    let lastWords = '';
    process.once('exit', this.end);
    stdin.on('error', () => undefined);
    stderr.on('data', (bytes: Buffer) => (lastWords = (lastWords + String(bytes)).slice(-KEPT_CHARACTERS)));
    stdout.on('data', ({ length }: Buffer) => {
      if ((this.bytesUnasked += length) > MOST_BYTES_UNASKED) this.fail('printed more than 4 MB without an answer');
    });
    createInterface({ input: stdout }).on('line', (line) => this.read(line.trim()));
    this.child.on('error', ({ message }) => this.fail(`could not be started: ${message}`));
    this.child.on('close', (code, signal) => {
      const saying = lastWords.trim() && `, saying ${shown(causeIn(lastWords))}`;
      this.fail(`stopped with ${signal ?? `exit code ${code}`}${saying}`);
    });
  }

  say(message: object): void {
    this.bytesUnasked = 0;
    this.child.stdin.write(`${JSON.stringify(message)}\n`);
  }

  /** The next message of one of some types. Others are passed over. The error says what the program did instead. */
  async hear(...types: string[]): Promise<Message> {
    const late = setTimeout(() => this.fail(`sent no "${types[0]}" within ${this.timeoutMs / 1000} s`), this.timeoutMs);
    try {
      for (;;) {
        const index = this.unread.findIndex(({ type }) => types.includes(type as string));
        const passed = this.unread.splice(0, index < 0 ? Infinity : index + 1);
        if (index >= 0) return passed[index];
        if (this.fault !== null) throw new Error(this.fault);
        await new Promise<void>((resolve) => (this.onNews = resolve));
      }
    } finally {
      clearTimeout(late);
    }
  }

  readonly end = (): void => {
    const { pid, stdin, stdout, stderr } = this.child;
    process.off('exit', this.end);
    for (const stream of [stdin, stdout, stderr]) stream.destroy();
    try {
      if (pid !== undefined) process.kill(process.platform === 'win32' ? pid : -pid, 'SIGKILL');
    } catch {
      // It has ended by itself.
    }
  };

  private read(line: string): void {
    if (line === '' || this.fault !== null) return;
    try {
      const message: unknown = JSON.parse(line);
      if (typeof message !== 'object' || message === null) throw new Error(line);
      this.unread.push(message as Message);
      this.onNews();
    } catch {
      this.fail(`printed a line that is no JSON object: ${shown(line)}`);
    }
  }

  private fail(reason: string): void {
    this.fault ??= reason;
    this.child.stdout.destroy();
    this.onNews();
  }
}
