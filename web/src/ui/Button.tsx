import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";
import "./button.css";

interface Look {
  tone?: "plain" | "primary" | "quiet" | "danger";
  large?: boolean;
  icon?: IconName;
  class?: string;
}

type ButtonProps = Look & Omit<ComponentProps<"button">, keyof Look>;
type LinkProps = Look & Omit<ComponentProps<"a">, keyof Look>;

function classes(tone: Look["tone"] = "plain", large = false, extra = ""): string {
  return `button button-${tone} ${large ? "button-large" : ""} ${extra}`;
}

export function Button({ tone, large, icon, class: extra, children, ...rest }: ButtonProps) {
  return (
    <button type="button" class={classes(tone, large, extra)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** A link that looks like a button. */
export function LinkButton({ tone, large, icon, class: extra, children, ...rest }: LinkProps) {
  return (
    <a class={classes(tone, large, extra)} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

/** A square button that shows only its icon. */
export function IconButton({ label, class: extra = "", ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button class={`button-square ${extra}`} aria-label={label} title={label} {...rest} />;
}
