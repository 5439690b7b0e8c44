/** Bad input, or a request that cannot be met. The message names the cause and the place. */
export class QuinstoneError extends Error {
  override name = "QuinstoneError";
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
