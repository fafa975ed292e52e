// The one table of everything that the client says. A translation is another object of this shape.
import { colours, common, levels, sets } from "./common";
import { table } from "./table";

export const words = { common, colours, levels, sets, table };
