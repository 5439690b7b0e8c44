import { useEffect } from "preact/hooks";

import { t } from "../i18n";
import { Button, Slider } from "../ui/controls";
import { useStateFor } from "../ui/hooks";
import { Stepper } from "../ui/stepper";
import { PHASES } from "./mcts";
import { goToStep } from "./settings";

const RUNNING_STEP_MS = 700;
const LABELS = {
  first: t("First step"),
  back: t("Previous step"),
  on: t("Next step"),
  last: t("Last step"),
};

interface StepsProps {
  /** Running stops when this changes. */
  subject: unknown;
  step: number;
  lastStep: number;
  text: string;
  caption: string;
  phase?: number;
}

export function Steps({ subject, step, lastStep, text, caption, phase }: StepsProps) {
  const [wantsRun, setRun] = useStateFor(false, subject);
  const isRunning = wantsRun && step < lastStep;
  useEffect(() => {
    const timer = isRunning ? setTimeout(() => goToStep(step + 1), RUNNING_STEP_MS) : undefined;
    return () => clearTimeout(timer);
  }, [step, isRunning]);
  const goTo = (target: number) => {
    setRun(false);
    goToStep(target);
  };
  const toggleRun = () => {
    if (step === lastStep) goToStep(0);
    setRun(!isRunning);
  };
  const to = (target: number) =>
    target !== step && target >= 0 && target <= lastStep ? () => goTo(target) : null;
  return (
    <>
      <Stepper
        labels={LABELS}
        first={to(0)}
        back={to(step - 1)}
        on={to(step + 1)}
        last={to(lastStep)}
      >
        <span>{text}</span>
      </Stepper>
      <div class="timeline">
        <Slider label={t("Step")} text={text} value={step} max={lastStep} onChange={goTo} />
        <Button
          icon={isRunning ? "stop" : "run"}
          label={isRunning ? t("Pause") : t("Run")}
          isOff={!lastStep}
          onClick={toggleRun}
        />
      </div>
      {phase !== undefined && (
        <ol class="phases" aria-label={t("Phases")}>
          {PHASES.map((name, each) => (
            <li aria-current={each === phase && "step"}>{name}</li>
          ))}
        </ol>
      )}
      <p class="caption" role="status">
        {caption}
      </p>
    </>
  );
}
