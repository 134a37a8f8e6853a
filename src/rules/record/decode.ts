/** Two bytes tell the encodings apart. */
const TELLING_BYTES = 2;

/** Without a byte-order mark, UTF-16 still shows: a record starts with an ASCII character, half of which is zero. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) {
    return 'utf-16le';
  }
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

/** Turns bytes into text as they arrive: UTF-8, or UTF-16 either way round. A byte-order mark is dropped. */
export class RecordDecoder {
  #decoder: TextDecoder | null = null;
  #held = new Uint8Array();

  push(bytes: Uint8Array): string {
    if (this.#decoder) {
      return this.#decoder.decode(bytes, { stream: true });
    }
    const head = new Uint8Array(this.#held.length + bytes.length);
    head.set(this.#held);
    head.set(bytes, this.#held.length);
    if (head.length < TELLING_BYTES) {
      this.#held = head;
      return '';
    }
    this.#decoder = new TextDecoder(encodingOf(head));
    return this.push(head);
  }

  end(): string {
    return this.#decoder ? this.#decoder.decode() : new TextDecoder().decode(this.#held);
  }
}
