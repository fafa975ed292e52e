// The one table of everything that the client says. A translation is another object of this shape.
import { colours, common, levels, sets } from "./common";
import { device } from "./device";
import { help } from "./help";
import { home, setup } from "./home";
import { lobby, online } from "./online";
import { refusals } from "./refusals";
import { free, review } from "./review";
import { table } from "./table";

export const words = { common, colours, levels, sets, home, setup, lobby, online, help, table, review, free, refusals, device };
