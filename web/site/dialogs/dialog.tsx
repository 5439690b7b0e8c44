import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { t } from "../i18n";
import { dialog } from "../state/game";
import { Button } from "../ui/controls";

export function closeDialog(): void {
  dialog.value = null;
}

export function Dialog({ title, children }: { title: string; children: ComponentChildren }) {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    return () => shown?.close(); // which gives the focus back
  }, []);
  return (
    <dialog ref={element} aria-label={title} onCancel={closeDialog}>
      <h2>{title}</h2>
      {children}
      <Button icon="close" label={t("Close")} kind="icon" onClick={closeDialog} />
    </dialog>
  );
}

export function ErrorMessage({ text }: { text: string }) {
  return text ? (
    <p class="error" role="alert">
      {text}
    </p>
  ) : null;
}
