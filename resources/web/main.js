import { Atlas } from "./board/atlas.js";
import { Page } from "./frame/page.js";
import { fetchSigns } from "./kit/controls.js";
import { learnPalette } from "./kit/pieces.js";
import { followPointers } from "./kit/touch.js";
import { learnWords } from "./kit/words.js";

async function start() {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  const loaded = await Promise.all([learnWords(), Atlas.load(), learnPalette()]).catch(() => null);
  if (!loaded) return void dispatchEvent(new Event("incomplete"));
  followPointers(root);
  new Page(root, loaded[1]);
  fetchSigns();
}

if (document.documentElement.classList.contains("fit")) start();
