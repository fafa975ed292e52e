export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export const usesFingers = () => matchMedia("(pointer: coarse)").matches;
