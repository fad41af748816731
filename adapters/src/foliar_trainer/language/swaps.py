"""Copies lessons with words exchanged, so that a reply learnt by heart is wrong and only reading the notes is right."""

import re
from collections import defaultdict
from dataclasses import replace
from random import Random

from foliar_trainer.language.samples import Sample, prompt

WORD = re.compile(r"\b[a-z]{5,}\b")
MOST = 2


def copies(lessons: list[Sample], random: Random) -> list[Sample]:
    """One copy of each lesson from notes. A new word has the old one's ending, and so mostly its part of speech."""
    marker, no_answer = prompt("chat")["embedded"]["passages"].format(question=""), prompt("chat")["no_answer"]
    noted = [lesson for lesson in lessons if lesson.question.endswith(marker)]
    by_ending = defaultdict(list)
    for word in sorted({word for lesson in noted for word in WORD.findall(lesson.system)}):
        by_ending[word[-2:]].append(word)
    made, everywhere = [], set(WORD.findall(prompt("chat")["embedded"]["system"] + marker))
    for lesson in noted:
        quoted = sorted(set(WORD.findall(lesson.reply)) & set(WORD.findall(lesson.system)) - everywhere)
        chosen = [] if lesson.reply == no_answer else random.sample(quoted, min(MOST, len(quoted)))
        made.append(_exchanged(lesson, {word: random.choice(by_ending[word[-2:]]) for word in chosen}))
    return made


def _exchanged(lesson: Sample, words: dict[str, str]) -> Sample:
    def changed(text: str) -> str:
        return WORD.sub(lambda word: words.get(word[0], word[0]), text)

    return replace(
        lesson, system=changed(lesson.system), question=changed(lesson.question), reply=changed(lesson.reply)
    )
