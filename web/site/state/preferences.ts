// Small choices that hold for this browser. Where it refuses to keep one, that lasts for the visit.

export function readPreference(name: string): string | null {
  try {
    return localStorage.getItem(`quinstone-${name}`);
  } catch {
    return null;
  }
}

export function writePreference(name: string, value: string | null): void {
  try {
    if (value) localStorage.setItem(`quinstone-${name}`, value);
    else localStorage.removeItem(`quinstone-${name}`);
  } catch {
    // See above.
  }
}
