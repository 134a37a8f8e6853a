/**
 * Cuts text into records as it arrives: one a line, or pretty-printed over many.
 * It follows only brackets and quotes, so that a broken record never swallows the next one.
 */
export class RecordSplitter {
  #unfinishedLine = '';
  /** The lines of a record that is still open, and its open brackets. */
  #lines: string[] = [];
  #brackets: string[] = [];

  push(text: string): string[] {
    const lines = text.split(/[\r\n]/);
    lines[0] = this.#unfinishedLine + lines[0];
    this.#unfinishedLine = lines.pop() ?? '';
    return lines.flatMap((line) => this.#take(line.trim()));
  }

  /** For when the sender has gone quiet: a lone open line is then a cut one, which waits for its answer. */
  pause(): string[] {
    return this.#isLoneLine() && this.#unfinishedLine === '' ? this.#giveUp() : [];
  }

  end(): string[] {
    return [...this.push('\n'), ...this.#giveUp()];
  }

  #take(line: string): string[] {
    if (line === '') {
      return [];
    }
    const cut = this.#startsAnother(line) ? this.#giveUp() : [];
    const isFirst = this.#lines.length === 0;
    this.#lines.push(line);
    const endsInString = this.#follow(line);
    const cannotGoOn = isFirst && (endsInString || !/^[{[]/.test(line));
    return this.#brackets.length === 0 || cannotGoOn ? [...cut, this.#close().join('\n')] : cut;
  }

  /** Tracks a line's brackets, and tells whether it ends inside a string. */
  #follow(line: string): boolean {
    let inString = false;
    for (let index = 0; index < line.length; index += 1) {
      const character = line[index];
      if (character === '"') {
        inString = !inString;
      } else if (inString) {
        index += character === '\\' ? 1 : 0;
      } else if (character === '{' || character === '[') {
        this.#brackets.push(character);
      } else if (character === '}' || character === ']') {
        this.#brackets.pop();
      }
    }
    return inString;
  }

  #startsAnother(line: string): boolean {
    const last = this.#lines.at(-1)?.at(-1);
    if (last === undefined || !line.startsWith('{')) {
      return false;
    }
    const isValueDue = last === ':' || last === '[' || (last === ',' && this.#brackets.at(-1) === '[');
    const looksWhole = this.#isLoneLine() ? line.endsWith('}') : this.#brackets[0] === '{' && line.includes('"format"');
    return !isValueDue || looksWhole;
  }

  #isPrettyPrinted(): boolean {
    return this.#lines[0]?.length === 1;
  }

  #isLoneLine(): boolean {
    return this.#lines.length === 1 && !this.#isPrettyPrinted();
  }

  /** What was never closed is one cut record if it was pretty-printed, and else so many bad lines. */
  #giveUp(): string[] {
    return this.#isPrettyPrinted() ? [this.#close().join('\n')] : this.#close();
  }

  #close(): string[] {
    const lines = this.#lines;
    this.#lines = [];
    this.#brackets = [];
    return lines;
  }
}
