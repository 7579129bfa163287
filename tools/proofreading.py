"""What a machine can find wrong with a translation."""

import re
from string import Formatter

from rules.text.nouns import declined
from tools.messages import NOUN_CONTEXTS, noun_contexts

_PERCENT_FIELD = re.compile(r"%(?:\(\w+\))?[sr]")  # as argparse writes them
_NOUN = re.compile(r"[^|=]+(\|\w+=[^|=]+)*")


def faults(catalog, template):
    """Each names its message."""
    forms = _forms_of_nouns(catalog)
    for message in filter(lambda it: it.id, catalog):
        source = template.get(message.id, message.context)
        found = _faults_of(message, source, forms) if source else ["is no longer in the game"]
        yield from (f"{_label(message)} {fault}" for fault in dict.fromkeys(found))
    for message in template:
        if message.id and not catalog.get(message.id, message.context):
            yield f"{_label(message)} is not in the catalogue"


def _label(message):
    context = f" ({message.context})" if message.context else ""
    return f"“{_each(message.id)[0]}”{context}"


def _each(text):
    return list(text) if isinstance(text, tuple | list) else [text]


def _forms_of_nouns(catalog):
    """For each context, the forms of every noun in it."""
    forms = {context: [] for context in NOUN_CONTEXTS.values()}
    for message in catalog:
        if message.context in forms:
            forms[message.context] += map(declined, filter(None, _each(message.string)))
    return forms


def _faults_of(message, source, forms):
    if not all(_each(message.string)):
        yield "is not translated"
        return
    if message.fuzzy:
        yield "is fuzzy: check the translation, and remove the mark"
    for text in _each(message.string):
        if message.context in forms:
            yield from () if _NOUN.fullmatch(text) else ["is not written as word|form=word"]
        else:
            yield from _faults_of_sentence(text, source, forms)


def _faults_of_sentence(text, source, forms):
    english = _each(source.id)
    try:
        fields = _fields(text)
    except ValueError:
        yield "has a stray brace"
        return
    offered = set().union(*map(_fields, english))
    names, offered_names = ({name for name, _form in it} for it in (fields, offered))
    # What only the English plural has is the number, which another language may not need either.
    needed = {name for name, _form in set.intersection(*map(_fields, english))} - {"n"}
    yield from (f"has an unknown placeholder {{{it}}}" for it in sorted(names - offered_names))
    yield from (f"lacks the placeholder {{{it}}}" for it in sorted(needed - names))
    if sorted(_PERCENT_FIELD.findall(text)) != sorted(_PERCENT_FIELD.findall(english[0])):
        yield "does not have the same % placeholders"
    for name, form in sorted(fields):
        if form and name in offered_names and (name, form) != ("effect", "lower"):
            yield from _faults_of_form(name, form, noun_contexts(source, name), forms)


def _faults_of_form(name, form, contexts, forms):
    if not contexts:
        yield f"asks for {{{name}:{form}}}, but {{{name}}} is not a noun"
        return
    nouns = (noun for context in sorted(contexts) for noun in forms[context])
    # A noun with no article needs no form without one.
    if form != "bare" and (lacking := [it.plain for it in nouns if form not in it.forms]):
        yield f"asks for {{{name}:{form}}}, a form that “{lacking[0]}” does not have"


def _fields(text):
    return {
        (name, form) for _words, name, form, _how in Formatter().parse(text) if name is not None
    }
