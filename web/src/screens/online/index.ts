export { GameMenu } from "./GameMenu";
export { Notices } from "./Notices";
export { RematchButton } from "./Rematch";
export { Clock, Presence, SeatMarks } from "./SeatStatus";
export { SeriesNote } from "./Series";
