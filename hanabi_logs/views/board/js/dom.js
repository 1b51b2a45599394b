// The only place where elements are made. A string child always becomes a text node.

/** `spec` is a tag and its classes, as in "div.card.small". Empty children are dropped. */
export function el(spec, ...children) {
  const [tag, ...classes] = spec.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  return children.length ? fill(element, children) : element;
}

export function fill(element, ...children) {
  const shown = children.flat(Infinity).filter((child) => child || child === 0);
  element.replaceChildren(...shown);
  return element;
}

/**
 * As `fill`, but leaves in place what has not changed, since styling new elements is most of a
 * step's cost. An element that stays keeps its listeners, so those must follow from `data-order`.
 */
export function patch(element, children) {
  const old = [...element.childNodes];
  children.forEach((child, index) => {
    const kept = old[index];
    if (!kept) element.append(child);
    else if (kept.isEqualNode(child)) return;
    else if (!playsSamePart(kept, child)) kept.replaceWith(child);
    else patch(copyAttributes(child, kept), [...child.childNodes]);
  });
  for (const spare of old.slice(children.length)) spare.remove();
}

function playsSamePart(one, other) {
  return one.tagName && one.tagName === other.tagName && one.dataset.order === other.dataset.order;
}

function copyAttributes(from, to) {
  for (const name of to.getAttributeNames()) if (!from.hasAttribute(name)) to.removeAttribute(name);
  for (const { name, value } of from.attributes) {
    if (to.getAttribute(name) !== value) to.setAttribute(name, value);
  }
  return to;
}

export function withAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  return element;
}

export function withClasses(element, classes) {
  for (const [name, on] of Object.entries(classes)) element.classList.toggle(name, Boolean(on));
  return element;
}

export function withStyle(element, properties) {
  for (const [name, value] of Object.entries(properties)) element.style.setProperty(name, value);
  return element;
}

/** Names an element for a screen reader and in its tooltip. */
export function labelled(element, label) {
  return withAttributes(element, { "aria-label": label, title: label });
}

export function button(classes, onClick, ...children) {
  const element = el(`button${classes}`, ...children);
  element.type = "button";
  element.addEventListener("click", onClick);
  return element;
}

export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(withAttributes(element, attributes), ...children);
}

/** A row of buttons of which one is pressed. `options` are [label, value] pairs. */
export function switcher(name, options, onChoose, pressed = options[0][1]) {
  const buttons = options.map(([label, value]) =>
    button(
      "",
      (event) => {
        press(event.currentTarget);
        onChoose(value);
      },
      label,
    ),
  );
  const press = (chosen) => buttons.forEach((b) => b.setAttribute("aria-pressed", b === chosen));
  press(buttons[options.findIndex(([, value]) => value === pressed)]);
  return withAttributes(el("div.switcher", buttons), { role: "group", "aria-label": name });
}

/** Scrolls a list, and never the page, so that `row` shows. The list must be positioned. */
export function reveal(list, row) {
  const above = row.offsetTop < list.scrollTop;
  const below = row.offsetTop + row.offsetHeight > list.scrollTop + list.clientHeight;
  if (above || below) list.scrollTop = row.offsetTop - (list.clientHeight - row.offsetHeight) / 2;
}
