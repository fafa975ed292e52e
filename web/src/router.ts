// Addresses and in-page navigation. Secrets ride in the fragment, which no server or proxy sees.
import { useLayoutEffect, useState } from "preact/hooks";

export const paths = {
  home: "/",
  setup: "/new",
  friends: "/friends",
  free: "/free",
  help: "/help",
  game: (id: string) => `/game/${id}`,
  review: (id: string) => `/game/${id}/review`,
  join: (id: string) => `/join/${id}`,
};

const fixed = ["home", "setup", "friends", "free", "help"] as const;
const perGame = ["game", "review", "join"] as const;

export type Route = { screen: (typeof fixed)[number] | "missing" } | { screen: (typeof perGame)[number]; id: string };

function routeOf(path: string): Route {
  const id = /^\/\w+\/([\w-]+)/.exec(path)?.[1] ?? "";
  const ofGame = perGame.find((screen) => id && paths[screen](id) === path);
  if (ofGame) return { screen: ofGame, id };
  return { screen: fixed.find((screen) => paths[screen] === path) ?? "missing" };
}

export function navigate(path: string, { replace = false } = {}): void {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  scrollTo(0, 0);
  dispatchEvent(new PopStateEvent("popstate"));
}

function followLink(event: MouseEvent): void {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button !== 0 || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  if (link.origin !== location.origin || link.hash || routeOf(link.pathname).screen === "missing") return;
  event.preventDefault();
  navigate(link.pathname);
}

export function useRoute(): Route {
  const [route, setRoute] = useState(() => routeOf(location.pathname));
  useLayoutEffect(() => {
    const update = () => setRoute(routeOf(location.pathname));
    addEventListener("popstate", update);
    addEventListener("click", followLink);
    return () => {
      removeEventListener("popstate", update);
      removeEventListener("click", followLink);
    };
  }, []);
  return route;
}
