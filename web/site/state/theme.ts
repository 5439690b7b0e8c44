import { computed, effect, signal } from "@preact/signals";

import { readPreference, writePreference } from "./preferences";

const system = matchMedia("(prefers-color-scheme: dark)");

const systemIsDark = signal(system.matches);
const choice = signal(readPreference("theme"));

export const isDark = computed(() => (choice.value ? choice.value === "dark" : systemIsDark.value));

/** Choosing the system's theme goes back to following the system. */
export function toggleTheme(): void {
  const wanted = isDark.value ? "light" : "dark";
  choice.value = isDark.value === systemIsDark.value ? wanted : null;
  writePreference("theme", choice.value);
}

system.addEventListener("change", () => (systemIsDark.value = system.matches));
effect(() => {
  document.documentElement.dataset.theme = isDark.value ? "dark" : "light";
});
