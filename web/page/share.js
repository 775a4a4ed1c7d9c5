// Links that hold a puzzle. It stands after the `#`, so the web host never sees it.

const KEY = "#puzzle=";
/** The characters in the text of one puzzle. A link could unpack to a thousand times its length. */
const LONGEST = 1 << 20;

/** The text is deflated, and then in Base64 for addresses. @param {string} text */
export async function linkTo(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const safe = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return new URL(KEY + safe, location.href).href;
}

/** Takes the text out of the page's address, if that has one. It throws if the link is damaged. */
export async function linkedText() {
  if (!location.hash.startsWith(KEY)) return undefined;
  const base64 = location.hash.slice(KEY.length).replaceAll("-", "+").replaceAll("_", "/");
  // From now on the puzzle is a draft, and a reload shows it as it has been changed.
  history.replaceState(null, "", location.pathname + location.search);
  const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
  const unpacked = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  let text = "";
  const gather = new WritableStream({
    write(part) {
      text += part;
      if (text.length > LONGEST) throw new RangeError("the text is too long");
    },
  });
  await unpacked.pipeThrough(new TextDecoderStream()).pipeTo(gather);
  return text;
}
