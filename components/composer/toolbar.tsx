import type { KeyboardEvent } from "react";
import { Icon, type IconName } from "@/components/ui/icon";
import * as markup from "./markup";

const TOOLS: [IconName, string, markup.Markup][] = [
  ["bold", "Bold", markup.bold],
  ["italic", "Italic", markup.italic],
  ["quote", "Quotation", markup.quote],
  ["break", "Scene break", markup.sceneBreak],
  ["aside", "Aside, out of character", markup.aside],
  ["spoiler", "Spoiler", markup.spoiler],
  ["warning", "Content warning", markup.contentWarning],
];

const STEPS: Record<string, number | undefined> = { ArrowLeft: -1, ArrowRight: 1 };

/** One stop for the Tab key; the arrows move within it. */
function moveFocus(event: KeyboardEvent<HTMLElement>): void {
  const step = STEPS[event.key];
  if (!step) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.findIndex((button) => button === event.target);
  buttons.at((at + step) % buttons.length)?.focus();
}

interface ToolbarProps {
  onMarkup: (markup: markup.Markup) => void;
  onPicture?: () => void;
}

export function Toolbar({ onMarkup, onPicture }: ToolbarProps) {
  const tool = (icon: IconName, name: string, onClick: () => void) => (
    <button
      key={icon}
      type="button"
      aria-label={name}
      title={name}
      tabIndex={icon === "bold" ? 0 : -1}
      onClick={onClick}
      className="tool"
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div role="toolbar" aria-label="Formatting" onKeyDown={moveFocus} className="flex min-w-0 grow">
      {TOOLS.map(([icon, name, edit]) => tool(icon, name, () => onMarkup(edit)))}
      {onPicture && tool("picture", "Picture", onPicture)}
    </div>
  );
}
