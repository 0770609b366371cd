// Bundled by itself, and loaded only for an assignment. Its text can neither run nor fetch anything.
import MarkdownIt from "markdown-it";

const reader = new MarkdownIt({ html: false }).disable("image");
window.knightsMarkdown = (text) => reader.render(text);
