"""A designer's Markdown texts: `rules.md`, and the files that keys name. Each may have translations beside it."""

from printkit.files.keys import Keys, phrase_of
from printkit.files.text import MEGABYTE, decode, printable, quoted, read_bytes
from printkit.findings import BuildError, Place, warning
from printkit.messages import Message
from printkit.model.design import Credits, Phrase, file_in
from printkit.reading.source import Source
from printkit.words import languages

LONGEST_TEXT = 1 * MEGABYTE
MISNAMED_FILE = Message("design.misnamed")
_MISNAMED_RULES = ("rules.md.txt", "rules.txt", "rules.md.rtf", "regeln.md", "regeln.txt")


def rules_text(source: Source) -> Credits:
    """The design's credits with its `rules.md`, which need not be there."""
    credits = source.texts[""] = _with_text(Place("rules.md"), source)
    for path in filter(None, map(source.files.optional, () if credits.rules else _MISNAMED_RULES)):
        hint = Message("design.misnamed-rules")
        source.findings.append(warning("misnamed-file", MISNAMED_FILE, hint, Place(path.name)))
    return credits


def key_text(keys: Keys, key: str, source: Source) -> Credits | None:
    """The design's credits with the text that the key names, in place of its `rules.md`."""
    if (name := keys.text(key)) is None:
        return None
    if not name.lower().endswith(".md"):
        message = Message("design.no-markdown", key=keys.name(key), name=quoted(name))
        keys.fault(key, message, Message("design.no-markdown-hint"))
        return None
    files, place = source.files, keys.place(key)
    try:
        found = (files.existing(each, place, ()) for each in (name, *(file_in(code, name) for code in languages())))
        path = next(filter(None, found), None) or files.require(name, place, (".md",))
    except BuildError as failure:
        source.findings.extend(failure.findings)
        return None
    name = files.name_of(path)
    # Sets that share a file have its faults and its pictures once.
    shared = (each for each in source.texts.values() if each.rules and each.rules.place.file == name)
    credits = source.texts[keys.name(key)] = next(shared, None) or _with_text(place._replace(file=name), source)
    return credits


def _with_text(place: Place, source: Source) -> Credits:
    if (text := _phrase(place, source)) is None:
        return source.credits._replace(rules=None, rules_pictures=())
    from printkit.reading.rules_pictures import rules_pictures

    return source.credits._replace(rules=text, rules_pictures=rules_pictures(text, source))


def _phrase(place: Place, source: Source) -> Phrase | None:
    name = place.file or ""
    names: dict[str | None, str] = {language: file_in(language, name) for language in languages()}
    if name not in names.values():
        names[None] = name
    texts = {language: text for language, file in names.items() if (text := _markdown(file, source))}
    translations = [(language, text) for language, text in texts.items() if language]
    # The place is that of the text which a language without its own gets.
    usual = next((language for language in (None, "en", *texts) if language in texts), None)
    return phrase_of(texts.get(None), translations, place._replace(file=names.get(usual)))


def _markdown(name: str, source: Source) -> str | None:
    path, place, findings = source.files.optional(name), Place(name), source.findings
    data = read_bytes(path, LONGEST_TEXT, place, findings) if path else None
    text = decode(data, place, findings, source.encoding) if data else None
    # A tab indents a nested list, which one space would not.
    return text and printable(text.expandtabs(4), place, findings)
