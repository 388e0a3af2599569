// Describes elements as values, and changes only those parts of the document that differ from the description.
// A string is always a text node, so that a user's words can never be markup.

const SVG_TAGS = new Set(["svg", "path", "polygon", "rect"]);
/** @type {WeakMap<Node, Described>} */
const described = new WeakMap();

/**
 * `key` tells siblings apart, `style` is an object, `on…` listens, and `after` gets the element after each update.
 * @param {string} selector a tag with classes, such as "button.primary"
 * @param {Properties} properties
 * @param {...Content} children
 * @returns {Described}
 */
export function h(selector, properties = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const names = [...classes, properties.class].filter(Boolean).join(" ");
  return {
    tag,
    identity: `${selector} ${properties.key}`,
    properties: { ...properties, class: names || null },
    children,
  };
}

/** @param {Element} parent @param {Content} content */
export function update(parent, content) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const identity = described.get(node)?.identity ?? "";
    spare.set(identity, [...(spare.get(identity) ?? []), node]);
  }
  const wanted = flattened(content);
  const nodes = wanted.map(
    (item) => spare.get(typeof item === "string" ? "" : item.identity)?.shift() ?? created(item),
  );
  for (const node of [...spare.values()].flat()) node.remove();
  nodes.forEach((node, index) => {
    if (parent.childNodes[index] !== node) parent.insertBefore(node, parent.childNodes[index] ?? null);
    const item = wanted[index];
    if (typeof item !== "string") updateElement(/** @type {HTMLElement} */ (node), item);
    else if (node.nodeValue !== item) node.nodeValue = item;
  });
}

/** @param {Content} content @returns {(Described | string)[]} */
function flattened(content) {
  if (Array.isArray(content)) return content.flatMap(flattened);
  if (typeof content === "number") return [String(content)];
  return content && content !== true ? [content] : [];
}

/** @param {Described | string} item @returns {ChildNode} */
function created(item) {
  if (typeof item === "string") return document.createTextNode("");
  if (SVG_TAGS.has(item.tag)) return document.createElementNS("http://www.w3.org/2000/svg", item.tag);
  return document.createElement(item.tag);
}

/** @param {HTMLElement} element @param {Described} item */
function updateElement(element, item) {
  if (described.get(element) === item) return;
  const before = described.get(element)?.properties ?? {};
  const now = item.properties;
  described.set(element, item);
  for (const name of Object.keys({ ...before, ...now })) {
    const value = now[name];
    // A click checks a box by itself, so what was last described says nothing about it.
    if (name === "checked") Reflect.set(element, name, value);
    if (value === before[name] || name === "checked" || name === "key" || name === "after") continue;
    if (name === "style") restyle(element, before.style ?? {}, value ?? {});
    // A listener that happens to return false must not cancel its event.
    else if (name.startsWith("on")) Reflect.set(element, name, (/** @type {Event} */ event) => void value?.(event));
    else if (value === undefined || value === null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
  update(element, item.children);
  now.after?.(element);
}

/** @param {HTMLElement} element @param {Record<string, string>} before @param {Record<string, string>} now */
function restyle(element, before, now) {
  for (const name of Object.keys({ ...before, ...now })) {
    if (now[name] !== before[name]) element.style.setProperty(name, now[name] ?? null);
  }
}
