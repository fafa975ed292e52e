import "./theme.css";
import { render } from "preact";
import { useRoute } from "./router";
import { words } from "./words";

function App() {
  return <main data-screen={useRoute().screen}>{words.common.appName}</main>;
}

render(<App />, document.getElementById("app") as HTMLElement);
