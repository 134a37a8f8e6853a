import { Brackets, Line, STREAM_LIMITS } from './line.ts';

/** Stands for a record that was past a limit, and whose text was dropped. */
export interface PastLimit {
  readonly limit: keyof typeof STREAM_LIMITS;
}

export type Piece = string | PastLimit;

function limitPassed(bytes: number, depth: number): PastLimit | null {
  if (bytes > STREAM_LIMITS.bytes) {
    return { limit: 'bytes' };
  }
  return depth > STREAM_LIMITS.depth ? { limit: 'depth' } : null;
}

/**
 * Cuts text into records as it arrives: one a line, or pretty-printed over many.
 * It follows only brackets and quotes, so that a broken record never swallows the next one.
 */
export class RecordSplitter {
  #unfinished = new Line();
  /** The record that is still open. Once it is past a limit, only its latest line is kept. */
  #lines: string[] = [];
  #last = '';
  #bytes = 0;
  #brackets = new Brackets();
  #past: PastLimit | null = null;

  push(text: string): Piece[] {
    const [first = '', ...rest] = text.split(/[\r\n]/);
    this.#unfinished.add(first);
    return rest.flatMap((part) => {
      const line = this.#unfinished;
      this.#unfinished = new Line();
      this.#unfinished.add(part);
      return line.last === '' ? [] : this.#take(line);
    });
  }

  /** For when the sender has gone quiet: a lone open line is then a cut one, which waits for its answer. */
  pause(): Piece[] {
    const isWaiting = this.#lines.length === 1 && this.#lines[0] !== '{' && !this.#past;
    return isWaiting && this.#unfinished.bytes === 0 ? this.#giveUp() : [];
  }

  end(): Piece[] {
    return [...this.push('\n'), ...this.#giveUp()];
  }

  #take(line: Line): Piece[] {
    const cut = this.#startsAnother(line) ? this.#giveUp() : [];
    const isFirst = this.#lines.length === 0;
    this.#bytes += line.bytes + (isFirst ? 0 : 1);
    this.#past ??= limitPassed(this.#bytes, this.#brackets.depth + line.deepest);
    this.#brackets.follow(line);
    this.#last = line.last;
    this.#lines = this.#past ? [] : this.#lines;
    this.#lines.push(line.text);
    const cannotGoOn = isFirst && (this.#past || line.endsInString || !/^[{[]/.test(line.text));
    return this.#brackets.depth === 0 || cannotGoOn ? [...cut, ...this.#close(true)] : cut;
  }

  #startsAnother(line: Line): boolean {
    if (this.#isLoneLine() && limitPassed(line.bytes, line.deepest)) {
      return true;
    }
    if (this.#lines.length === 0 || !line.text.startsWith('{')) {
      return false;
    }
    const last = this.#last;
    const isValueDue = last === ':' || last === '[' || (last === ',' && this.#brackets.innermost !== '{');
    return !isValueDue || this.#looksLikeRecord(line);
  }

  #looksLikeRecord({ text, last, isIndented }: Line): boolean {
    if (this.#isLoneLine() && last === '}') {
      return true;
    }
    if (this.#brackets.outermost === '{') {
      return !this.#isLoneLine() && text.includes('"format"');
    }
    // A list is no record, so it keeps only what is laid out as its items, which then share one error.
    const isItem = last === ',' || this.#lines.at(-1)?.endsWith('},') || (isIndented && last !== '}');
    return !isItem;
  }

  #isPrettyPrinted(): boolean {
    return this.#lines[0]?.length === 1;
  }

  #isLoneLine(): boolean {
    return this.#lines.length === 1 && !this.#isPrettyPrinted() && !this.#past;
  }

  /** What was never closed is one cut record if it was pretty-printed, and else so many bad lines. */
  #giveUp(): Piece[] {
    return this.#close(this.#isPrettyPrinted());
  }

  #close(asOne: boolean): Piece[] {
    const pieces = this.#past ? [this.#past] : asOne ? [this.#lines.join('\n')] : this.#lines;
    this.#lines = [];
    this.#bytes = 0;
    this.#brackets = new Brackets();
    this.#past = null;
    return pieces;
  }
}
