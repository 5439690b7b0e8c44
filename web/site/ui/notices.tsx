import { dismiss, notices } from "../state/notices";
import { Button } from "./controls";

export function Notices() {
  return (
    <aside class="notices" aria-label="Notices">
      {notices.value.map(({ subject, text, isFault, actions }) => (
        <div key={text} class={isFault ? "notice fault" : "notice"} role="alert">
          <p>{text}</p>
          <Button icon="close" label="Dismiss" kind="icon" onClick={() => dismiss(subject)} />
          {!!actions?.length && (
            <div class="buttons">
              {actions.map(({ label, run }) => (
                <Button label={label} onClick={run} />
              ))}
            </div>
          )}
        </div>
      ))}
    </aside>
  );
}
