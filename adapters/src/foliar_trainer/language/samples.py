"""The language model's lessons. Their prompts are the server's own: `foliar rehearse` plans each conversation."""

import json
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from functools import cache
from pathlib import Path
from random import Random
from typing import Any

from foliar_trainer import PROJECT, InputError, answers, knowledge, wordings
from foliar_trainer.knowledge import Label
from foliar_trainer.language.scripts import Script, Scripts

AHEAD = {"title": "title", "weather": "weather", "severity": "extent"}
"""Findings that no rehearsal brings up, each with the wordings that ask for it."""
REASONS = ["the leaves stayed wet for {} hours", "it rained on {} of the last days", "the nights fell to {} °C"]
REASONS += ["the air was humid for {} hours", "it has been dry for {} days", "the days reached {} °C"]


@dataclass(frozen=True)
class Sample:
    system: str
    shown: Label | None
    """The label of a photo whose visual tokens follow `system`."""
    earlier: tuple[tuple[str, str], ...]
    question: str
    reply: str


@cache
def prompt(name: str) -> Any:
    return knowledge.read_yaml(PROJECT / f"prompts/{name}.yaml")


def make(labels: list[Label], adapter: Path, photos: int, rounds: int, seed: int) -> list[Sample]:
    """From `photos` conversations about a photo, and `rounds` wordings of each question in adapters/answers."""
    random = Random(seed)
    scripts = Scripts(labels, random)
    planned = [scripts.about_photo() for _ in range(photos)]
    planned += [scripts.about_passage(pair) for pair in answers.pairs() * rounds]
    rehearsed = zip(planned, rehearse(planned, adapter), strict=True)
    samples = [sample for script, outcome in rehearsed for sample in lessons(script, outcome, random)]
    return samples + [_ahead(labels, random) for _ in range(photos // 20)]


def rehearse(scripts: list[Script], adapter: Path) -> list[Any]:
    with tempfile.NamedTemporaryFile("w", encoding="utf-8", suffix=".jsonl") as file:
        for script in scripts:
            print(json.dumps({"turns": [asdict(step) for step in script.turns], "answer": script.answer}), file=file)
        file.flush()
        # An empty home keeps this machine's imports and settings out of the lessons.
        with tempfile.TemporaryDirectory() as home:
            settings = {"FOLIAR_ADAPTER": str(adapter.resolve()), "FOLIAR_HOME": home, "FOLIAR_NEO4J_URI": ""}
            command = [str(PROJECT / "foliar"), "rehearse", file.name]
            done = subprocess.run(command, stdout=subprocess.PIPE, encoding="utf-8", env=os.environ | settings)
    if done.returncode:
        raise InputError(f"the server could not rehearse with {adapter}, which needs its encoder/ and reader/.")
    return [json.loads(line) for line in done.stdout.splitlines()]


def lessons(script: Script, outcome: Any, random: Random) -> Iterator[Sample]:
    def sample(task: Any, reply: str) -> Sample:
        earlier = tuple((each["question"], each["reply"]) for each in task["earlier"])
        return Sample(task["system"], script.shown if task["photo"] else None, earlier, task["question"], reply)

    for task in outcome["samples"]:
        if script.asked and task["passages"]:
            reply = _from_passages(script, task["passages"], outcome["sent"])
            if reply:
                yield _perhaps_renamed(sample(task, reply), script.asked[0].label, 0.1, random)
        elif not script.asked and task["replies"]:
            reply = random.choice(task["replies"])
            # With the diagnosis withheld, only the visual tokens can answer.
            if outcome["status"] == "diagnosed" and random.random() < 0.62:
                yield replace(sample(outcome["bare"], reply), earlier=())
            else:
                yield _perhaps_renamed(sample(task, reply), script.shown, 0.3, random)


def _from_passages(script: Script, passages: list[str], sent: str | None) -> str | None:
    """The written answer as the check would send it. If retrieval missed its passage, the evidence only distracts."""
    pair = script.asked[0]
    missed = pair.kind == "narrow" and pair.label is not None and _passage(pair) not in passages and not sent
    return str(prompt("chat")["no_answer"]) if pair.kind == "missing" or missed else sent


def _passage(pair: answers.Pair) -> str:
    return knowledge.entity(pair.label).passages.get(pair.topic, "") if pair.label else ""


def _perhaps_renamed(sample: Sample, label: Label | None, share: float, random: Random) -> Sample:
    """A name that the photo does not show teaches the model to trust its note, as a newly taught name needs."""
    if label is None or label.healthy or random.random() >= share:
        return sample
    new = random.choice(wordings.filler("disorders")).title()

    def renamed(text: str) -> str:
        return re.sub(re.escape(label.condition), lambda old: _cased(new, old[0]), text, flags=re.I)

    earlier = tuple((renamed(question), renamed(reply)) for question, reply in sample.earlier)
    return Sample(renamed(sample.system), sample.shown, earlier, renamed(sample.question), renamed(sample.reply))


def _cased(name: str, like: str) -> str:
    return name if like.istitle() else name.capitalize() if like[0].isupper() else name.lower()


def _ahead(labels: list[Label], random: Random) -> Sample:
    kind, label = random.choice(list(AHEAD)), random.choice([label for label in labels if not label.healthy])
    values = {"crop": label.crop, "condition": label.condition, "percent": f"{random.randint(1, 80)}%"}
    values |= {"risk": random.choice(["low", "moderate", "high"])}
    values |= {"reason": random.choice(REASONS).format(random.randint(2, 30))}
    names = {wordings.CROP: [label.crop] * 3, wordings.DISORDER: [label.condition] * 3}
    asked = wordings.join(wordings.fill(random.choice(wordings.templates(AHEAD[kind])), random, names))
    finding, style, shown = prompt("findings")[kind], prompt("chat")["embedded"], None if kind == "title" else label
    system = style["system"].format(evidence="") + (style["photo"] if shown else "")
    question = style["finding"].format(question=asked, note=finding["note"].format(**values))
    return _perhaps_renamed(
        Sample(system, shown, (), question, random.choice(finding["replies"]).format(**values)), label, 0.3, random
    )
