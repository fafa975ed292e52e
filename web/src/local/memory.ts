// Reading and writing the memory of a WebAssembly module.

export interface Exports {
  memory: WebAssembly.Memory;
  malloc: (size: number) => number;
  free: (address: number) => void;
}

export class Memory {
  constructor(readonly exports: Exports) {}

  /** A view is void once the memory grows, so none is kept. */
  bytes(address: number, length?: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.exports.memory.buffer, address >>> 0, length);
  }

  numbers(address: number): DataView {
    return new DataView(this.exports.memory.buffer, address >>> 0);
  }

  /** Without a length, the text ends at a zero byte. */
  text(address: number, length = this.bytes(address).indexOf(0)): string {
    return new TextDecoder("utf-8", { ignoreBOM: true }).decode(this.bytes(address, length));
  }

  /** Copies bytes into a new block, with a zero after them. */
  add(bytes: Uint8Array): number {
    const address = this.exports.malloc(bytes.length + 1);
    if (!address) throw new RangeError("There is not enough memory.");
    const block = this.bytes(address, bytes.length + 1);
    block.set(bytes);
    block[bytes.length] = 0;
    return address;
  }
}
