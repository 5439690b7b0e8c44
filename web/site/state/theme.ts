import { computed, effect, signal } from "@preact/signals";

const KEY = "quinstone-theme";
const system = matchMedia("(prefers-color-scheme: dark)");

function savedChoice(): string | null {
  try {
    return localStorage.getItem(KEY);
  } catch {
    return null;
  }
}

const systemIsDark = signal(system.matches);
const choice = signal(savedChoice());

export const isDark = computed(() => (choice.value ? choice.value === "dark" : systemIsDark.value));

/** Choosing the system's theme goes back to following the system. */
export function toggleTheme(): void {
  const wanted = isDark.value ? "light" : "dark";
  choice.value = isDark.value === systemIsDark.value ? wanted : null;
  try {
    if (choice.value) localStorage.setItem(KEY, choice.value);
    else localStorage.removeItem(KEY);
  } catch {
    // The choice then lasts for this visit.
  }
}

system.addEventListener("change", () => (systemIsDark.value = system.matches));
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
