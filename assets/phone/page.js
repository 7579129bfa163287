// Lays out what the table sends, and sends back what is tapped. It holds no rule and no words.
// Everything is made of text nodes, so a name or a pack's text can never become markup.

import { connect } from "./socket.js";

const TABS = { hand: "card", secret: "lock", notebook: "upkeep" }; // with their symbols
const NOTICE_MS = 4000;
const TYPING_MS = 500;
const SECRET_MS = 5000;

const $ = (selector) => document.querySelector(selector);
const sheet = $("dialog");
const drawn = new Map(); // what each part of the page was last made from
const kept = recall();
const unsentNotes = new Map(kept.notes);
let page = null;
let tab = kept.tab ?? "secret"; // face down: a phone that has just scanned is in both players' sight
let uncovered = false;
let takenUp = null; // the card on the sheet
let secretTimer = 0;
let noticeTimer = 0;
let typingTimer = 0;

// What outlasts a reload. Where storage is blocked, nothing does.

function recall() {
  try {
    return JSON.parse(sessionStorage[document.baseURI]);
  } catch {
    return {};
  }
}

function keep() {
  try {
    sessionStorage[document.baseURI] = JSON.stringify({ tab, notes: [...unsentNotes] });
  } catch {}
}

// Making elements

function make(tag, properties, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = Object.assign(document.createElement(name), properties);
  element.classList.add(...classes.filter(Boolean));
  element.append(...children.flat(2).filter(Boolean));
  return element;
}

const picture = (src) => make("img", { src, alt: "", draggable: false });

// A symbol stays on one line with its number.
function withSymbols(text) {
  return text.split(/([+−]?\d*\u00a0?[\ue000-\uf8ff])/).map((part) => {
    const src = page.pictures[part.slice(-1)];
    return src ? make("span.amount", {}, part.slice(0, -1), picture(src)) : part;
  });
}

const words = (tag, text) => text && make(`${tag}.words`, {}, withSymbols(text));

// Only what has changed is made anew, so that pictures do not blink.
function fill(element, from, contents) {
  const key = JSON.stringify([from, page.words.language]);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  element.replaceChildren(...contents().flat().filter(Boolean));
}

// Moves

function offerButton({ move, label }, look) {
  const button = make(`button.${look}`, { onclick: () => tap(move) }, label);
  button.dataset.move = move;
  return button;
}

function tap(move) {
  const { classList } = document.body;
  if (classList.contains("waiting") || !send({ type: "tap", ticket: page.ticket, move })) return;
  classList.add("waiting");
  sheet.close();
}

// Cards

function face(card, tag, properties, ...more) {
  return make(
    `${tag}.card.${card.side}`,
    properties,
    make(
      "span.art",
      {},
      picture(card.picture),
      make(`b.price.${card.repriced ? "repriced" : ""}`, {}, String(card.price)),
      card.badge && words(`b.badge.${card.badge.kind}`, card.badge.text),
      card.copies > 1 && make("b.copies", {}, `×${card.copies}`),
    ),
    make("b.name", {}, card.name),
    make("span.rules", {}, card.text.map((text) => words("span", text)), more),
    make("i.type", {}, card.type),
  );
}

function cards(list) {
  const smallCard = (card) => {
    const button = face(card, `button.${card.offers.length ? "offered" : ""}`, {
      onclick: () => takeUp(card),
    });
    button.dataset.card = card.id;
    return button;
  };
  return make("div.cards", {}, list.map(smallCard));
}

function takeUp(card) {
  takenUp = card;
  sheet.replaceChildren(
    make(
      "div",
      {},
      face(card, "div", {}, words("i.how", card.how), words("q.how", card.flavour)),
      words("p.refusal", card.why_not),
      card.offers.map((offer, at) => offerButton(offer, at ? "plain" : "primary")),
      make("button.plain", { onclick: () => sheet.close() }, page.words.back),
    ),
  );
  sheet.showModal();
}

// A card stays taken up while the table moves, unless its buttons would change under a finger.
function followTakenUp(wasUrgent) {
  const card = [...page.looking, ...page.hand].find(({ id }) => id === takenUp?.id);
  if (page.urgent !== wasUrgent && !card?.offers.length) sheet.close();
  if (JSON.stringify(card) !== JSON.stringify(takenUp)) sheet.close();
}

function hand() {
  const own = page.hand.length ? cards(page.hand) : words("p.quiet", page.words.empty_hand);
  return page.looking.length ? [cards(page.looking), words("h2", page.words.your_hand), own] : [own];
}

// The secret, and the notebook

function secret() {
  const { heading, villagers, advice } = page.secret;
  const portrait = ({ colour, name, picture: src }) =>
    make(`figure.${colour}`, {}, picture(src), make("figcaption", {}, name));
  const back = picture("backs/suspect");
  if (villagers.length && !uncovered) {
    const invitation = words("span.quiet", page.words.uncover);
    return [make("button.unknown", { onclick: () => uncover(true) }, back, invitation)];
  }
  return [
    words("h2", heading),
    make("div.portraits", { onclick: () => uncover(false) }, villagers.map(portrait)),
    villagers.length ? words("p.quiet", advice) : make("div.unknown", {}, back),
  ];
}

function uncover(wanted) {
  uncovered = wanted;
  clearTimeout(secretTimer);
  if (wanted) secretTimer = setTimeout(uncover, SECRET_MS, false);
  if (page && $("#game")) draw();
}

function sendNotes() {
  for (const [villager, entry] of unsentNotes) {
    if (send({ type: "note", villager, entry })) unsentNotes.delete(villager);
  }
  keep();
}

function pens(row) {
  const entry = { ...(unsentNotes.get(row.id) ?? row.entry) };
  const amend = (change, delay) => {
    unsentNotes.set(row.id, Object.assign(entry, change));
    keep();
    clearTimeout(typingTimer);
    typingTimer = setTimeout(sendNotes, delay);
  };
  const marks = Object.entries(page.words.marks).map(([mark, label]) => {
    const choice = { type: "radio", name: row.id, value: mark, checked: mark === entry.mark };
    return make("label", {}, make("input", { ...choice, onchange: () => amend({ mark }, 0) }), label);
  });
  const note = make("input", {
    type: "text",
    value: entry.note,
    placeholder: page.words.note,
    ariaLabel: page.words.note,
    maxLength: page.words.longest_note,
    oninput: () => amend({ note: note.value.toWellFormed?.() ?? note.value }, TYPING_MS),
  });
  return [make("div.marks", {}, marks), note];
}

function notebookRow(row) {
  const step = ([turn, what]) => make("li", {}, make("small", {}, turn), words("span", what));
  const odds = "odds" in row && [make("meter", { max: 100, value: row.odds }), `${row.odds}%`];
  return make(
    `article.${row.colour}.${row.verdict ? "ruled-out" : ""}`,
    {},
    make("h3", {}, picture(row.picture), make("span", {}, row.name), odds && make("b", {}, odds)),
    words("i", row.verdict),
    row.reasons && make("i", {}, row.reasons.map((reason) => words("div", reason))),
    row.trail.length > 0 && make("ol", {}, row.trail.map(step)),
    row.entry && pens(row),
  );
}

const notebook = () => [words("h2", page.words.notebook_heading), page.notebook.map(notebookRow)];

// The whole page

function prompt() {
  const buttons = page.answers.map((offer) => offerButton(offer, "primary"));
  if (page.may_ask_for_hint) {
    buttons.push(make("button.plain.hint", { onclick: () => send({ type: "hint" }) }, page.words.hint));
  }
  const text = make("div", {}, words("p", page.line), words("p.advice", page.hint));
  return [text, buttons.length > 0 && make("div.answers", {}, buttons)];
}

function tabButton([name, symbol]) {
  const properties = { name, ariaCurrent: String(name === tab), onclick: () => turnTo(name) };
  return make("button", properties, picture(`symbols/${symbol}`), page.words[name]);
}

function turnTo(name) {
  tab = name;
  keep();
  uncover(false);
  scrollTo(0, 0);
}

function draw() {
  const { name, turn, influence, line, hint, answers, may_ask_for_hint } = page;
  document.documentElement.lang = page.words.language;
  $("#game").className = page.seat;
  $("#prompt").classList.toggle("urgent", page.urgent);
  fill($("#who"), [name, turn, influence], () => [
    picture(`symbols/pawn-${page.seat}`),
    make("b", {}, name),
    make("span", {}, turn),
    words("span.influence", influence),
  ]);
  fill($("#prompt"), [line, hint, answers, may_ask_for_hint], prompt);
  fill($("#hand"), [page.hand, page.looking], hand);
  fill($("#secret"), [page.secret, uncovered], secret);
  // Never under the fingers of one who is typing.
  if (!document.activeElement.matches("input[type=text]")) {
    fill($("#notebook"), page.notebook, notebook);
  }
  fill($("nav"), tab, () => Object.entries(TABS).map(tabButton));
  for (const each of Object.keys(TABS)) $(`#${each}`).hidden = each !== tab;
}

function notify(text, lasting = false) {
  clearTimeout(noticeTimer);
  Object.assign($("#notice"), { textContent: text, hidden: !text });
  if (!lasting) noticeTimer = setTimeout(() => ($("#notice").hidden = true), NOTICE_MS);
}

function show(next) {
  const before = page;
  const moved = next.ticket !== before?.ticket;
  page = next;
  followTakenUp(before?.urgent);
  if (document.body.classList.contains("away")) notify("");
  document.body.className = "";
  document.body.dataset.ticket = next.ticket;
  $("#door").hidden = true;
  $("#game").hidden = false;
  if (moved && next.tab) turnTo(next.tab);
  else draw();
  if (next.urgent && !before?.urgent && navigator.userActivation?.hasBeenActive) {
    navigator.vibrate?.(60);
  }
  sendNotes();
}

function onMessage(message) {
  if (message.type === "page") {
    show(message);
  } else if (message.type === "notice") {
    document.body.classList.remove("waiting");
    notify(message.text);
  } else if (message.type === "farewell" && !page?.over) {
    $("#game").remove();
    $("#farewell").textContent = message.text;
    $("#door").hidden = false;
  }
}

function onAway() {
  document.body.className = "away";
  sheet.close();
  if (page) notify(page.words.away, true);
}

sheet.onclick = ({ target }) => target === sheet && sheet.close();
document.addEventListener("visibilitychange", () => uncover(false));
const send = connect({ onMessage, onAway });
