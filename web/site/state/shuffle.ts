// The Gomoku network is mostly small 16-bit numbers. The site carries it zigzag-coded, with all the
// low bytes before all the high ones, which gzip makes a sixth smaller.

export function shuffle(bytes: Uint8Array): Uint8Array {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [planes, count] = [new Uint8Array(bytes.length), bytes.length / 2];
  for (let i = 0; i < count; i++) {
    const value = view.getInt16(2 * i, true);
    const code = (value << 1) ^ (value >> 15);
    [planes[i], planes[count + i]] = [code, code >> 8];
  }
  return planes;
}

export function unshuffle(planes: Uint8Array): Uint8Array<ArrayBuffer> {
  const [view, count] = [new DataView(new ArrayBuffer(planes.length)), planes.length >> 1];
  for (let i = 0; i < count; i++) {
    const code = (planes[i] ?? 0) | ((planes[count + i] ?? 0) << 8);
    view.setInt16(2 * i, (code >> 1) ^ -(code & 1), true);
  }
  return new Uint8Array(view.buffer);
}
