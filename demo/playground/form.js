import { create } from './dom.js';

const MAIN = ['rows', 'cols', 'start-level', 'key-map'];
const GROUPS = {
  'Rules and puzzles': ['rules', 'mode', 'goal', 'time-limit', 'seed', 'board', 'queue', 'held'],
  'Looks and sound': ['theme', 'skin', 'previews', 'no-ghost', 'smooth', 'sound', 'bare'],
  Handling: ['das', 'arr', 'das-cut', 'drop-guard', 'soft-drop-factor', 'touch-controls'],
};
/** Takes whatever else the manifest has, so that a new attribute needs no change here. */
const LAST_GROUP = 'On the page';

const plain = (markdown) => markdown.replaceAll('`', '');

function control({ name, type }) {
  if (type.text.startsWith('boolean')) return create('input', { name, type: 'checkbox' });
  const keywords = type.text.split(' | ').flatMap((member) => /^'(.+)'$/.exec(member)?.[1] ?? []);
  if (keywords.length < 2) {
    return create('input', { name, autocapitalize: 'off', spellcheck: false });
  }
  const options = keywords.map((keyword) => new Option(keyword));
  return create('select', { name }, new Option('default', ''), ...options);
}

function field(attribute) {
  const input = control(attribute);
  const error = create('p', { id: `${attribute.name}-error`, className: 'error', hidden: true });
  error.setAttribute('role', 'alert');
  input.title = plain(attribute.description);
  return [create('label', {}, attribute.name, input), error];
}

/** `attributes` are the manifest's. */
export function buildForm(form, attributes) {
  const byName = new Map(attributes.map((attribute) => [attribute.name, attribute]));
  const fields = (names) =>
    create('div', { className: 'fields' }, ...names.flatMap((name) => field(byName.get(name))));
  const placed = [...MAIN, ...Object.values(GROUPS).flat()];
  const rest = [...byName.keys()].filter((name) => !placed.includes(name));
  form.replaceChildren(
    fields(MAIN),
    ...Object.entries({ ...GROUPS, [LAST_GROUP]: rest }).map(([title, names]) =>
      create('details', {}, create('summary', {}, title), fields(names)),
    ),
  );
}

/** The attributes that the form gives, by name. A ticked box gives an empty value. */
export function readForm(form) {
  const given = new Map();
  for (const { name, type, value, checked } of form.elements) {
    if (type === 'checkbox' ? checked : value.trim()) {
      given.set(name, type === 'checkbox' ? '' : value);
    }
  }
  return given;
}

/** Fills in a field, and opens its group so that it is seen. */
export function fill(input, value) {
  if (input.type === 'checkbox') input.checked = !/^(false|off|no|0)$/i.test(value);
  else {
    // A link may hold what no menu offers, such as rules in JSON. The game is the judge of it.
    if (input.options && ![...input.options].some((option) => option.value === value)) {
      input.add(new Option(value, value));
    }
    input.value = value;
  }
  input.closest('details')?.setAttribute('open', '');
}

/** An empty message clears the error. */
export function showError(input, message) {
  const error = document.getElementById(`${input.name}-error`);
  error.textContent = message;
  error.hidden = !message;
  input.setAttribute('aria-invalid', Boolean(message));
  if (!message) return input.removeAttribute('aria-describedby');
  input.setAttribute('aria-describedby', error.id);
  input.closest('details')?.setAttribute('open', '');
}
