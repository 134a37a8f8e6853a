/** The limits of one record in a stream. */
export const STREAM_LIMITS = { bytes: 16 * 1024 * 1024, depth: 1000 } as const;

/** Open brackets. Past the limit on nesting they are only counted. */
export class Brackets {
  depth = 0;
  readonly #kinds: string[] = [];

  get outermost(): string | undefined {
    return this.depth > 0 ? this.#kinds[0] : undefined;
  }

  get innermost(): string | undefined {
    return this.#kinds[this.depth - 1];
  }

  open(kind: string): void {
    if (this.depth < STREAM_LIMITS.depth) {
      this.#kinds[this.depth] = kind;
    }
    this.depth += 1;
  }

  /** Goes on past a line's brackets. */
  follow({ closed, opened }: Line): void {
    const kept = Math.max(0, this.depth - closed);
    this.depth = kept;
    for (const kind of opened.#kinds.slice(0, opened.depth)) {
      this.open(kind);
    }
    this.depth = kept + opened.depth;
  }
}

function utf8Length(text: string): number {
  return /\P{ASCII}/u.test(text) ? new TextEncoder().encode(text).length : text.length;
}

/** One line, read in parts. It takes bounded memory however long it is, as text past the limit is not kept. */
export class Line {
  bytes = 0;
  /** How many brackets of earlier lines it closes, and those that it leaves open. */
  closed = 0;
  readonly opened = new Brackets();
  /** How far it nests below the depth at its start. */
  deepest = 0;
  endsInString = false;
  /** The last character that is not a space. */
  last = '';
  #text = '';
  #isEscaped = false;

  get text(): string {
    return this.#text.trim();
  }

  get isIndented(): boolean {
    return /^\s/.test(this.#text);
  }

  add(part: string): void {
    this.#text += this.bytes > STREAM_LIMITS.bytes ? '' : part;
    this.bytes += utf8Length(part);
    this.last = part.trimEnd().at(-1) ?? this.last;
    for (let index = 0; index < part.length; index += 1) {
      this.#read(part.charAt(index));
    }
  }

  #read(character: string): void {
    if (this.#isEscaped) {
      this.#isEscaped = false;
    } else if (character === '"') {
      this.endsInString = !this.endsInString;
    } else if (this.endsInString) {
      this.#isEscaped = character === '\\';
    } else if (character === '{' || character === '[') {
      this.opened.open(character);
      this.deepest = Math.max(this.deepest, this.opened.depth - this.closed);
    } else if (character === '}' || character === ']') {
      this.closed += this.opened.depth === 0 ? 1 : 0;
      this.opened.depth = Math.max(0, this.opened.depth - 1);
    }
  }
}
