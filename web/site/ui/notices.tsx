import { t } from "../i18n";
import { dismiss, LASTING, notices, type Notice } from "../state/notices";
import { Button } from "./controls";

const isLasting = ({ subject }: Notice) => LASTING.some((each) => each === subject);

function NoticeBox({ notice }: { notice: Notice }) {
  const { subject, text, isError, isUrgent, actions } = notice;
  const role = isError || isUrgent || !isLasting(notice) ? "alert" : "status";
  return (
    <div class={isError ? "notice error" : "notice"} role={role}>
      <p>{text}</p>
      {subject !== "store" && (
        <Button icon="close" label={t("Dismiss")} kind="icon" onClick={() => dismiss(subject)} />
      )}
      {!!actions?.length && (
        <div class="buttons">
          {actions.map(({ label, run }) => (
            <Button label={label} onClick={run} />
          ))}
        </div>
      )}
    </div>
  );
}

const boxes = (shown: Notice[]) =>
  shown.map((notice) => <NoticeBox key={notice.text} notice={notice} />);

export function LastingNotices() {
  const shown = LASTING.flatMap((each) => notices.value.filter(({ subject }) => subject === each));
  return <>{boxes(shown)}</>;
}

export function Notices() {
  return (
    <aside class="notices" aria-label={t("Notices")}>
      {boxes(notices.value.filter((notice) => !isLasting(notice)))}
    </aside>
  );
}
