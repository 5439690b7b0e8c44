const UNKNOWN = -1;
const decoders = new Map<string, InstanceType<typeof TextDecoder>>();

/** The code point of one character, for the core's reader of records. */
export function decodeCharacter(encoding: string, bytes: Uint8Array): number {
  try {
    const decoder = decoders.get(encoding) ?? new TextDecoder(encoding, { ignoreBOM: true });
    decoders.set(encoding, decoder);
    const text = decoder.decode(bytes);
    const code = text.codePointAt(0) ?? 0xfffd;
    return code !== 0xfffd && text === String.fromCodePoint(code) ? code : UNKNOWN;
  } catch {
    return UNKNOWN; // no such encoding
  }
}
