// Enter plays the move unless a button has the focus, so a button must not keep it after it has served.
import { useLayoutEffect } from "preact/hooks";

/** Takes the focus off a button. Someone who got there by keyboard is shown that the board has it now. */
export function returnFocusToBoard(): void {
  const focused = document.activeElement;
  if (!(focused instanceof HTMLButtonElement) || focused.closest("dialog")) return;
  if (focused.matches(":focus-visible")) document.querySelector<HTMLElement>(".board-surface")?.focus();
  else focused.blur();
}

/** Does that at every click of a mouse or a finger, before a dialog can note the button as the place to return to. */
export function useFocusOnBoard(): void {
  useLayoutEffect(() => {
    const click = (event: MouseEvent) => {
      if (event.detail > 0) returnFocusToBoard();
    };
    document.addEventListener("click", click, { capture: true });
    return () => document.removeEventListener("click", click, { capture: true });
  }, []);
}
